import gc
import time
from types import SimpleNamespace

import bitmaptools
import pytest

from rollcall_host.linker import sources
from rollcall_host.linker.firmware import firmware
from tests.linker.frames import remembering
from tests.linker.programs import PACKAGE, Toy

pytest.register_assert_rewrite("tests.linker.twin")
from tests.linker.twin import Twin  # noqa: E402

_READ_ART = remembering(bitmaptools.readinto)


@pytest.fixture
def quick(monkeypatch):
    """No waiting for a panel, no art unpacked twice, and collections that see only new objects."""
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    monkeypatch.setattr(bitmaptools, "readinto", _READ_ART)
    firmware()
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture
def twins(quick, monkeypatch):
    """Gives every new Player a Twin, and keeps the `latest`, and all that any has `loaded`."""
    twins = SimpleNamespace(latest=None, loaded=set(), pixels=False, settings={})

    def start(board):
        if board.store.installed:
            board.store.commit(twins.settings)
        twins.latest = Twin(board, twins.pixels)
        importer = twins.latest.linked.importer
        twins.loaded |= importer.asked
        importer.asked = twins.loaded
        return twins.latest.source

    monkeypatch.setattr("tests.player.start_loop", start)
    return twins


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sources, "OURS", (PACKAGE,))
    return Toy(tmp_path)
