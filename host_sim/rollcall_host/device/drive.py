"""Finds CIRCUITPY drives, and checks that a folder is one to install into."""

import errno
import os
import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from rollcall.store import FILE_NAME

from ..errors import UserError
from . import bytecode
from .handheld import POWER_CYCLE
from .planning import draft_of

OLDEST_CIRCUITPYTHON = 10
PICOS = ("raspberry_pi_pico", "raspberry_pi_pico2", "raspberry_pi_pico2_w")
DOWNLOADS = "https://circuitpython.org/downloads"
NO_DRIVE = (
    "no CIRCUITPY drive found. Plug the board in with a USB cable that carries data (some only "
    "charge), and wait a few seconds. On Linux you may have to mount it, as a file manager does."
)
_TOO_SMALL = "raspberry_pi_pico_w"
_FAT = ("vfat", "msdos", "fat", "fat12", "fat16", "fat32", "lifs")  # as each system names it
_BOOT_OUT, _BOOTLOADER = "boot_out.txt", "INFO_UF2.TXT"
_PROBE = ".rollcall-probe"


@dataclass(frozen=True)
class Board:
    """What CircuitPython wrote in boot_out.txt. Parts that are not there are empty."""

    version: str
    name: str
    id: str
    uid: str
    boot_error: str  # the last line of a traceback from boot.py

    @property
    def takes_bytecode(self) -> bool:
        return self.version.partition(".")[0] == str(bytecode.SERIES)

    def __str__(self) -> str:
        return f"{self.name or 'board'} with CircuitPython {self.version}"


def read_board(drive: Path) -> Board | None:
    try:
        text = (drive / _BOOT_OUT).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None

    def find(pattern: str) -> str:
        found = re.search(pattern, text)
        return found[1].strip() if found else ""

    return Board(
        version=find(r"CircuitPython (\d+\.\S+)"),
        name=find(r"CircuitPython .*; (.*) with "),
        id=find(r"Board ID:(.*)"),
        uid=find(r"UID:(.*)"),
        # A traceback's words are translated, but not the names of its files and its exception.
        # The file is cut off at 512 bytes, so it may end before the exception.
        boot_error=find(r"(?m)^(\w+(?:Error|Exception)\b.*)")
        or find(r"(?m)^[ \t].*boot\.py.*\n(?:[ \t].*\n)*(\w.*)")
        or find(r"(?m)^[ \t]+(.*boot\.py.*)"),
    )


def attached() -> list[Path]:
    """Every mounted drive of a CircuitPython board or its bootloader, whatever its label."""
    mounts = {p.mountpoint for p in psutil.disk_partitions(all=True) if p.fstype.lower() in _FAT}
    return [
        Path(mount)
        for mount in sorted(mounts)
        if any(os.path.exists(Path(mount, name)) for name in (_BOOT_OUT, _BOOTLOADER))
    ]


def find() -> Path:
    """The one drive that can be meant."""
    drives = attached()
    if not drives:
        raise UserError(f"{NO_DRIVE} Or name it: rollcall install DRIVE")
    if len(drives) > 1:
        names = ", ".join(map(str, drives))
        raise UserError(f"there are boards at {names}. Name one: rollcall install DRIVE")
    board = read_board(drives[0])
    if board and board.id and board.id not in (*PICOS, _TOO_SMALL):
        raise UserError(
            f"{drives[0]} is a {board}, not a Raspberry Pi Pico. To install on it all the same, "
            f"name it: rollcall install {drives[0]}"
        )
    return drives[0]


def check(drive: Path) -> Board | None:
    """Raise unless the folder will do. Return the board, if it is a CIRCUITPY drive."""
    if not drive.is_dir():
        what = "is not a folder" if drive.exists() else "does not exist"
        raise UserError(f"{drive} {what}. Is the board plugged in, and its drive mounted?")
    if (drive / _BOOTLOADER).exists():
        raise UserError(
            f"{drive} is the board's bootloader, not a CIRCUITPY drive. "
            f"First copy CircuitPython onto it, from {DOWNLOADS}"
        )
    if board := read_board(drive):
        _check_board(drive, board)
        return board
    visible = [p for p in drive.iterdir() if p.name not in (".DS_Store", _PROBE)]
    signs = (drive / "lib" / "rollcall_firmware", drive / FILE_NAME, draft_of(drive / FILE_NAME))
    # The simulator's data folder has a log too.
    ours = any(path.exists() for path in signs) and not (drive / "saves.lock").exists()
    if visible and not ours:
        raise UserError(
            f"{drive} is neither empty nor a CIRCUITPY drive: it has files, but no {_BOOT_OUT}."
        )
    return None


def _check_board(drive: Path, board: Board) -> None:
    if not board.version:
        raise UserError(
            f"{drive / _BOOT_OUT} names no CircuitPython version. "
            f"To have it written anew, {POWER_CYCLE}."
        )
    if int(board.version.partition(".")[0]) < OLDEST_CIRCUITPYTHON:
        raise UserError(
            f"the board runs CircuitPython {board.version}, and Roll Call needs "
            f"{OLDEST_CIRCUITPYTHON}.0 or later, from {DOWNLOADS}"
        )
    if board.id == _TOO_SMALL:
        raise UserError(
            "a Pico W's drive has too little room: Roll Call needs nearly twice its 508 KiB. "
            "Use a Pico or a Pico 2."
        )


def is_writable(drive: Path) -> bool:
    # Windows reports a write-protected drive as accessible, so only a write can tell.
    probe = drive / _PROBE
    try:
        probe.touch()
        probe.unlink()
    except OSError as error:
        return error.errno == errno.ENOSPC
    return True
