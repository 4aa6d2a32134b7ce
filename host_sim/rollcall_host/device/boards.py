"""Which board a drive is on, whether Roll Call can run there, and which builds go with it."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from rollcall_firmware.boards.pico.starting.wiring import Wiring

from ..builds import BY_BOARD_ID, build_names, description_of
from ..errors import UserError
from ..linker import bytecode
from .handheld import POWER_CYCLE
from .parts import least_bytes

BOOT_OUT = "boot_out.txt"
DOWNLOADS = "https://circuitpython.org/downloads"
_PICO, _PICO_W = "raspberry_pi_pico", "raspberry_pi_pico_w"
_PICOS = (_PICO, "raspberry_pi_pico2", "raspberry_pi_pico2_w")
_CHIPS = ("rp2040", "rp2350")  # the second may be followed by a letter, for its package
_OWN_BOARD = {build: board_id for board_id, build in BY_BOARD_ID.items()}


@dataclass(frozen=True)
class Board:
    """What CircuitPython wrote in boot_out.txt. Parts that are not there are empty."""

    version: str
    name: str
    chip: str
    id: str
    uid: str
    boot_error: str  # the last line of a traceback from boot.py

    @property
    def build(self) -> str | None:
        """That of a board that comes with its own display and buttons."""
        return BY_BOARD_ID.get(self.id)

    @property
    def is_unknown(self) -> bool:
        return bool(self.id) and self.id not in (*_PICOS, *BY_BOARD_ID)

    @property
    def download(self) -> str:
        return _download(self.id) if self.id else DOWNLOADS

    def __str__(self) -> str:
        return f"{self.name or 'board'} with CircuitPython {self.version}"


def _download(board_id: str) -> str:
    return f"https://circuitpython.org/board/{board_id}/"


def read_board(drive: Path) -> Board | None:
    try:
        text = (drive / BOOT_OUT).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None

    def find(pattern: str) -> str:
        found = re.search(pattern, text)
        return found[1].strip() if found else ""

    return Board(
        version=find(r"CircuitPython (\d+\.\S+)"),
        name=find(r"CircuitPython .*; (.*) with "),
        chip=find(r"CircuitPython .*; .* with (.*)"),
        id=find(r"Board ID:(.*)"),
        uid=find(r"UID:(.*)"),
        # A traceback's words are translated, but not the names of its files and its exception.
        # The file is cut off at 512 bytes, so it may end before the exception.
        boot_error=find(r"(?m)^(\w+(?:Error|Exception)\b.*)")
        or find(r"(?m)^[ \t].*boot\.py.*\n(?:[ \t].*\n)*(\w.*)")
        or find(r"(?m)^[ \t]+(.*boot\.py.*)"),
    )


def check(drive: Path, board: Board) -> None:
    """Raise if no pin map could make it run. What another version won't cure comes first."""
    if not board.version:
        raise UserError(
            f"{drive / BOOT_OUT} names no CircuitPython version. "
            f"To have it written anew, {POWER_CYCLE}."
        )
    if board.id == _PICO_W:
        raise UserError(
            "a Pico W works with the plain Pico's CircuitPython. This one has the Pico W's, which "
            "leaves too little room and memory. To change it:\n"
            "  1. Copy off any files that you want to keep: the drive will be erased.\n"
            f"  2. Download CircuitPython {bytecode.TESTED} from {_download(_PICO)}\n"
            "  3. Hold BOOTSEL while you plug the board in, and copy that file onto RPI-RP2.\n"
            "  4. When CIRCUITPY is back, run rollcall install.\n"
            "It will then have no Wi-Fi, no LED and no battery gauge."
        )
    if board.chip and not board.chip.lower().startswith(_CHIPS):
        raise UserError(
            f"Roll Call needs an RP2040 or RP2350 chip, and the {board.name}'s is {board.chip}. "
            "Its pins, sound and saves are written for those two, so a pin map is not enough."
        )
    if board.is_unknown and (size := shutil.disk_usage(drive).total) < least_bytes():
        raise UserError(
            f"the {board.name}'s drive is too small: it holds {size // 1000} kB, and Roll Call "
            f"needs {least_bytes() // 1000} kB even without its voice."
        )
    if int(board.version.partition(".")[0]) != bytecode.SERIES:
        raise UserError(
            f"the board runs CircuitPython {board.version}, and Roll Call runs only on "
            f"{bytecode.SERIES}.x. Put CircuitPython {bytecode.TESTED} on it, from {board.download}"
            " If that page offers only later versions, follow its link to the previous ones."
        )


def how_to_choose(drive: Path, board: Board | None) -> str:
    """For a drive that has no wiring yet, on a board that doesn't tell its own."""
    if board and board.is_unknown:
        return (
            f"Roll Call has no build for the {board.name}. Its chip and its drive will do, and "
            "what is missing is a pin map: a text file that gives the kind of display, its pins "
            "and the buttons' pins, as GP numbers. docs/building/settings.md says how to write "
            f"one. Then name the drive and the file: rollcall install {drive} --board FILE"
        )
    builds = [name for name in build_names() if not (board and name in _OWN_BOARD)]
    rows = [(name, description_of(name)) for name in builds] + [("FILE", "Your own pin map")]
    width = max(len(name) for name, _ in rows)
    return "say which build this is, with rollcall install --board and one of these:" + "".join(
        f"\n  {name:<{width}}  {words}" for name, words in rows
    )


def check_build(board: Board | None, build: str, source: str, shipped: bool) -> None:
    """Raise if the build is for another board, where its pins may be wired to anything.

    `source` is what named the build. Unless it is `shipped`, the pin map may be an altered copy.
    """
    if not (board and board.id) or build not in build_names():
        return
    if BY_BOARD_ID.get(board.id) == build or not (board.build or build in _OWN_BOARD):
        return
    if board.is_unknown and not shipped:
        return
    said = f"{source} is for {build}, but {BOOT_OUT} says that this is the {board.name}."
    if board.build:
        said += f" For its own build, run rollcall install --board {board.build}."
    else:
        said += (
            f" If it is a {build}, put on its own CircuitPython, from "
            f"{_download(_OWN_BOARD[build])} If not, name another build with --board."
        )
    if not shipped:
        said += " If the wiring is your own, give ROLLCALL_BOARD a name of your own."
    raise UserError(said)


def caution(board: Board | None, wiring: Wiring) -> str:
    """What is not known to be right, but is the maker's to decide, if anything."""
    build = wiring.values["BOARD"] or "custom"
    if board and board.id in _PICOS and wiring.values["GPIO"] == "all":
        return 'ROLLCALL_GPIO is "all", but a Pico keeps GP23, GP24, GP25 and GP29 for itself.'
    if board and board.is_unknown:
        return f"Roll Call has no build for the {board.name}. It may not run on this board."
    if board and board.build and board.build != build:
        return f"The wiring is your own, {build}. This board's is --board {board.build}."
    return ""
