"""Restarts a board after an installation. With a battery switched on, replugging it would not.

This goes through CircuitPython's console, which is there whichever release is running, or none.
Stopping the game is safe: while the PC has the drive, the log is not open for writing.
"""

import os
import sys
import time
from pathlib import Path

import serial
from adafruit_board_toolkit import circuitpython_serial

from . import drive

_BAUD = 115_200  # not 1200, which sends a board to its bootloader
_STOP = b"\x03\r"  # Ctrl-C, and a key to enter the REPL
_PROMPT = b">>> "
_RESET = b"import microcontroller; microcontroller.reset()\r"
_TRIES, _PAUSE_SECONDS = 10, 0.5
_SETTLE_SECONDS = 2  # for the board to put the last sector into its flash


def restart(folder: Path, uid: str) -> bool:
    """Return whether the board that has this drive was seen to go."""
    # macOS may hold writes back until the drive is ejected, and a restart would lose them.
    if sys.platform == "darwin" or not uid:
        return False
    if not any(folder.samefile(mounted) for mounted in drive.attached()):
        return False  # a copy of a drive
    for console in circuitpython_serial.repl_comports():
        if (console.serial_number or "").upper() == uid.upper():
            if hasattr(os, "sync"):
                os.sync()
            time.sleep(_SETTLE_SECONDS)
            try:
                with serial.Serial(
                    console.device, _BAUD, timeout=0, write_timeout=1, exclusive=True
                ) as port:
                    return _reach_prompt(port) and _reset(port)
            except OSError:  # busy, or no permission
                return False
    return False


def _reach_prompt(port: serial.Serial) -> bool:
    heard = b""
    for _ in range(_TRIES):
        port.write(_STOP)
        time.sleep(_PAUSE_SECONDS)
        heard += port.read(4096)
        if _PROMPT in heard:
            return True
    return False


def _reset(port: serial.Serial) -> bool:
    port.write(_RESET)
    try:
        for _ in range(_TRIES):
            time.sleep(_PAUSE_SECONDS)
            port.read(4096)
    except OSError:  # the port goes with the board
        return True
    return False
