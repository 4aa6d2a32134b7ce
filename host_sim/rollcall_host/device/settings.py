"""Writes a pin map into settings.toml, around whatever else the maker has put there."""

import argparse
import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from rollcall_firmware.boards.pico.starting.settings import PREFIX, parse
from rollcall_firmware.boards.pico.starting.wiring import CHOICES, PINS, TEXTS, Wiring, site_problem

from .. import clock, options
from ..builds import build_names, pin_map_path
from ..decoding import decode
from ..errors import UserError
from . import boards

FILE_NAME = "settings.toml"
_BEGIN = "# Roll Call's settings. `rollcall install` keeps your changes to them."
_END = "# End of Roll Call's settings."
# CircuitPython's own setting. A heap in one piece is collected a third faster than one that grows.
_HEAP = "CIRCUITPY_HEAP_START_SIZE"
_HEAP_LINE = f"{_HEAP} = 131072"
_LARGEST = 8192  # bytes; the board reads the whole file into its heap
_NAMES = (*PINS, *CHOICES, *TEXTS)
_ALIKE = 0.85  # of the letters of a name, for it to be taken as a slip for one of ours


@dataclass(frozen=True)
class Settings:
    data: bytes
    build: str
    loses_lines: bool  # whether the old file has a line that this one has not, byte for byte
    notes: list[str]

    @property
    def wiring(self) -> Wiring:
        return Wiring(self.data)


def _lines(data: bytes) -> list[str]:
    return re.split(r"\r\n?|\n", decode(data).rstrip("\r\n"))


def _encode(lines: list[str]) -> bytes:
    return "\n".join(lines).strip("\n").encode() + b"\n"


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


def _foreign_keys(lines: list[str]) -> list[str]:
    """The names of the settings that are not ours, without their values, which may be secret."""
    others = [line for line in lines if not (_name(line) or _is_remark(line))]
    return [re.split("[=:]", line)[0].strip(" \t\"'")[:40] for line in others]


def _letters(key: str) -> str:
    return re.sub("[^A-Z0-9]", "", key.upper())


def faults_in(data: bytes, only_ours: bool = False) -> list[str]:
    """What a board would report, and the lines that it would pass over for a wrong prefix.

    In a file that has `only_ours`, that includes a name with no prefix at all.
    """
    meant = {_letters(PREFIX + name): PREFIX + name for name in _NAMES}
    slips = []
    for key in _foreign_keys(_lines(data)):
        bare = only_ours and _letters(PREFIX + key) in meant
        if close := get_close_matches(_letters(PREFIX + key if bare else key), meant, 1, _ALIKE):
            slips.append(f"{key} would be ignored. Is it meant to be {meant[close[0]]}?")
    return slips + Wiring(data).faults


def _read(path: Path) -> bytes:
    _check_size(path.stat().st_size, path)
    return path.read_bytes()


def _check_size(size: int, source: Path | str) -> None:
    if size > _LARGEST:
        raise UserError(f"{source} has {size:,} bytes, and a board can read {_LARGEST:,}.")


def _check(data: bytes, source: Path, advice: str = "", only_ours: bool = False) -> None:
    if not parse(data):
        raise UserError(f"{source} is not a pin map: no line in it begins with {PREFIX}.")
    if faults := "".join(f"\n  {fault}" for fault in faults_in(data, only_ours)):
        raise UserError(f"nothing was installed, because in {source}:{faults}{advice}")


def on_drive(drive: Path) -> bytes:
    toml = drive / FILE_NAME
    return toml.read_bytes() if toml.is_file() else b""


def drive_key(drive: Path) -> str:
    """What hands over this drive when held at power-on, such as "button 3"."""
    keymap = Wiring(on_drive(drive)).keymap
    kind = "key" if keymap.keys[keymap.drive_key][0].startswith("KEY") else "button"
    return f"{kind} {keymap.name(keymap.drive_key)}"


def find_pin_map(board: str) -> Path:
    """The file for a build's name, or for a path."""
    if board.strip().lower() in build_names():
        return pin_map_path(board.strip().lower())
    try:
        path = options.path(board)
    except argparse.ArgumentTypeError as error:
        raise UserError(f"--board: {error}") from None
    if not path.is_file():
        builds = ", ".join(build_names())
        raise UserError(f"--board {board} is neither a build ({builds}) nor a pin map's file.")
    return path


def _block(pin_map: Path, notes: list[str]) -> list[str]:
    """A pin map as it goes into settings.toml."""
    data = _read(pin_map)
    _check(data, pin_map, only_ours=True)
    lines = [line for line in _lines(data) if line not in (_BEGIN, _END, _HEAP_LINE)]
    if foreign := _foreign_keys(lines):
        notes.append(f"Left out of {pin_map.name}, as not Roll Call's: {', '.join(foreign)}.")
    ours = [line for line in lines if _name(line) or _is_remark(line)]
    if not Wiring(data).values["BOARD"]:
        ours = [f'{PREFIX}BOARD = "custom"'] + [line for line in ours if _name(line) != "BOARD"]
    return [_BEGIN, *ours, _END]


def _dated(lines: list[str]) -> list[str]:
    """A PC whose clock is not set leaves the date as it was."""
    if today := clock.known_today():
        lines = [line for line in lines if _name(line) != "INSTALLED"]
        lines.insert(int(lines[0] == _BEGIN), f'{PREFIX}INSTALLED = "{today}"')
    return lines


def _with_site(lines: list[str], site: str) -> list[str]:
    if problem := site and site_problem(site):
        raise UserError(f"--site {problem}")
    lines = [line for line in lines if _name(line) != "SITE"]
    if site:
        lines.insert(int(lines[:1] == [_BEGIN]), f'{PREFIX}SITE = "{site}"')
    return lines


def prepare(
    drive: Path, board: boards.Board | None, pin_map: Path | None, site: str | None = None
) -> Settings:
    """The drive's own wiring is kept, unless another build or the maker's own file is named.

    So is its site's address, unless `site` or that file gives another. "" removes it.
    """
    toml = drive / FILE_NAME
    old = _read(toml) if toml.exists() else b""
    notes: list[str] = []
    if pin_map is None and not parse(old):
        if not (board and board.build):
            raise UserError(boards.how_to_choose(drive, board))
        pin_map = pin_map_path(board.build)
    built_in = pin_map in [pin_map_path(name) for name in build_names()]
    build = Wiring(_read(pin_map) if pin_map else old).values["BOARD"] or "custom"
    boards.check_build(board, build, "--board" if built_in else str(pin_map or toml), built_in)
    if pin_map is None or built_in and Wiring(old).values["BOARD"] == pin_map.stem:
        lines = _lines(old) if site is None else _with_site(_lines(old), site)
        advice = "\nPut that right, or delete the file to start from the build's own."
        _check(old if site is None else _encode(lines), toml, advice)
    else:
        # Ours come first, so that they are never inside someone's [table].
        others = _others(_lines(old))
        lines = _block(pin_map, notes) + [""] * bool(others and others[0]) + others
        if _foreign_keys(others) and not parse(old):
            notes.append(f"The pin map goes at the top of {FILE_NAME}. Your settings stay below.")
        if site is not None:
            lines = _with_site(lines, site)
        elif not Wiring(_encode(lines)).values["SITE"]:
            lines = _with_site(lines, Wiring(old).values["SITE"])
    if not any(line.lstrip().startswith(_HEAP) for line in lines):
        lines.insert(int(lines[0] == _BEGIN), _HEAP_LINE)
    new = _encode(_dated(lines))
    _check_size(len(new), f"with Roll Call's settings, {toml}")
    _check(new, toml)
    lost = set(old.splitlines()) - set(new.splitlines())
    replaced = ("INSTALLED",) if site is None else ("INSTALLED", "SITE")
    loses_lines = any(line.strip() and _name(decode(line)) not in replaced for line in lost)
    return Settings(new, build, loses_lines, notes)
