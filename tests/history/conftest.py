import datetime
import time
from types import SimpleNamespace

import pytest

from rollcall_host import clock
from rollcall_host.commands import pull_command
from tests.archive.conftest import PC, other_pc, pc, set_today, usb  # noqa: F401
from tests.history.places import TODAY


@pytest.fixture(autouse=True)
def _christmas(set_today, monkeypatch):  # noqa: F811
    class Then(datetime.datetime):
        @classmethod
        def now(cls):
            return cls.fromtimestamp(time.time())

    set_today(TODAY)
    monkeypatch.setattr(clock, "datetime", Then)
    monkeypatch.setattr(pull_command, "datetime", SimpleNamespace(datetime=Then))


@pytest.fixture
def new_pc(tmp_path, usb, capsys):  # noqa: F811
    return lambda name: PC(tmp_path / name, usb, capsys)
