"""Writes a pin map into settings.toml, around whatever else the maker has put there."""

import codecs
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from rollcall_firmware.boards.pico.starting.settings import PREFIX, parse
from rollcall_firmware.boards.pico.starting.wiring import Wiring

from ..builds import build_names, pin_map_path
from ..errors import UserError

FILE_NAME = "settings.toml"
_BEGIN = "# Roll Call's settings. `rollcall install` keeps your changes to them."
_END = "# End of Roll Call's settings."
# CircuitPython's own setting. A heap in one piece is collected a third faster than one that grows.
_HEAP = "CIRCUITPY_HEAP_START_SIZE"
_HEAP_LINE = f"{_HEAP} = 131072"
_LARGEST = 8192  # bytes; the board reads the whole file into its heap


@dataclass(frozen=True)
class Settings:
    data: bytes
    build: str
    replaces_wiring: bool  # whether the old file had settings of ours that this one has not


def _lines(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace").splitlines()
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace").splitlines()
    return data.decode("utf-8-sig", "surrogateescape").splitlines()


def _encode(lines: list[str]) -> bytes:
    return "\n".join(lines).strip("\n").encode("utf-8", "surrogateescape") + b"\n"


def _name(line: str) -> str:
    """Which of our settings a line holds, if any."""
    return next((name for name, _ in parse(_encode([line]))), "")


def _is_remark(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith("#")


def _others(lines: list[str]) -> list[str]:
    """What is left without our settings, and the comments that came with them."""
    kept, inside = [], False
    for line in lines:
        inside = (inside or line == _BEGIN) and line != _END
        if not (_name(line) or line == _END or inside and (_is_remark(line) or line == _HEAP_LINE)):
            kept.append(line)
    return kept


def checked(data: bytes, source: Path, advice: str = "") -> Wiring:
    if len(data) > _LARGEST:
        raise UserError(f"{source} has {len(data):,} bytes, and a board can read {_LARGEST:,}.")
    if not parse(data):
        raise UserError(f"{source} is not a pin map: no line in it begins with {PREFIX}.")
    wiring = Wiring(data)
    if wiring.faults:
        faults = "".join(f"\n  {fault}" for fault in wiring.faults)
        raise UserError(f"nothing was installed, because in {source}:{faults}{advice}")
    return wiring


def find_pin_map(board: str) -> Path:
    """The file for a build's name, or for a path."""
    if board.strip().lower() in build_names():
        return pin_map_path(board.strip().lower())
    if not Path(board).expanduser().is_file():
        builds = ", ".join(build_names())
        raise UserError(f"--board {board} is neither a build ({builds}) nor a pin map's file.")
    return Path(board).expanduser()


def prepare(toml: Path, pin_map: Path | None) -> Settings:
    """The drive's own wiring is kept, unless another build or the maker's own file is named."""
    old = toml.read_bytes() if toml.exists() else b""
    before = Wiring(old)
    built_in = pin_map in [pin_map_path(name) for name in build_names()]
    if pin_map is None and not parse(old):
        builds = ", ".join(build_names())
        raise UserError(f"say which build this is, with --board: {builds}, or your own pin map.")
    if pin_map is None or built_in and before.values["BOARD"] == pin_map.stem:
        checked(old, toml, "\nPut that right, or delete the file to start from the build's own.")
        lines = _lines(old)
    else:
        data = pin_map.read_bytes()
        named = checked(data, pin_map).values["BOARD"]
        ours = [line for line in _lines(data) if _name(line) or _is_remark(line)]
        ours = [line for line in ours if line not in (_BEGIN, _END)]
        if not named:
            ours = [f'{PREFIX}BOARD = "custom"'] + [x for x in ours if _name(x) != "BOARD"]
        # Ours come first, so that they are never inside someone's [table].
        lines = [_BEGIN, *ours, _END, "", *_others(_lines(old))]
    lines = [line for line in lines if _name(line) != "INSTALLED"]
    if not any(line.lstrip().startswith(_HEAP) for line in lines):
        lines.insert(int(lines[0] == _BEGIN), _HEAP_LINE)
    lines.insert(int(lines[0] == _BEGIN), f'{PREFIX}INSTALLED = "{date.today()}"')
    after = checked(_encode(lines), toml)
    after.values["INSTALLED"] = before.values["INSTALLED"]
    same = (after.pins, after.values) == (before.pins, before.values) and not before.faults
    return Settings(
        _encode(lines), after.values["BOARD"] or "custom", bool(parse(old)) and not same
    )
