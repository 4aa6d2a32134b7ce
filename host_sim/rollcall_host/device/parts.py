"""The files that only some wirings use. All go on if they fit, so that a panel is a setting."""

from pathlib import PurePosixPath
from typing import NamedTuple

from rollcall.store import FILE_SIZE
from rollcall_firmware.boards.pico.starting.wiring import Wiring
from rollcall_firmware.boards.starting import DRIVERS
from rollcall_firmware.ui.metrics import BY_SIZE

from ..linker.firmware import FOLDER
from .payload import payload

_VOICE = f"{FOLDER}/voice.bin"
_CLUSTER = 512  # bytes, on the smallest drives
_LAYOUTS = {metrics.layout for metrics in BY_SIZE.values()}


class Part(NamedTuple):
    title: str
    files: frozenset[str]
    needed_by: str  # the setting, or "" if this wiring can't use the part


def parts(wiring: Wiring) -> list[Part]:
    paths = [PurePosixPath(name) for name in payload()]
    display = wiring.values["DISPLAY"]
    speaks = wiring.values["SOUND"] == "speaker" and "SOUND_PIN" in wiring.pins
    drivers = {path for path in paths if path.stem in DRIVERS.values()}
    driver = {path for path in drivers if path.stem == DRIVERS.get(display)}
    width, height = map(int, wiring.values["SIZE"].split("x"))
    art = {path for path in paths if path.stem in _LAYOUTS}
    own = {path for path in art if display and path.stem == BY_SIZE[width, height].layout}
    found = (
        ("the voice", {PurePosixPath(_VOICE)}, "SOUND" * speaks),
        ("its driver", driver, "DISPLAY"),
        ("its art", own, "DISPLAY"),
        ("other panels' drivers", drivers - driver, ""),
        ("the other layout's art", art - own, ""),
    )
    return [Part(title, frozenset(map(str, files)), by) for title, files, by in found if files]


def unusable(wiring: Wiring) -> list[Part]:
    return [part for part in parts(wiring) if not part.needed_by]


def titles(some: list[Part]) -> str:
    return "; ".join(part.title for part in some)


def least_bytes() -> int:
    """About what a silent build takes, with its log."""
    sizes = [len(data) for name, data in payload().items() if name != _VOICE]
    return FILE_SIZE + sum(-(-size // _CLUSTER) * _CLUSTER for size in sizes)
