"""The watchdog, and restarting after a crash without ever going round in a silent loop.

A restart is followed by a message that waits for a press. Until that press the watchdog is off,
and a mark tells safemode.py not to try again.
"""

import os

import microcontroller
from watchdog import WatchDogMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from memorymap import AddressRange

_SECONDS = 8  # the most that the chip allows
# The watchdog's second scratch register outlasts a reset but not the power, and is not flash.
_SCRATCH = {"rp2040": 0x40058010, "rp2350": 0x400D8010}
_MARK = b"Roll"


def _scratch() -> "AddressRange | None":
    try:
        from memorymap import AddressRange

        return AddressRange(start=_SCRATCH[os.uname().sysname[:6]], length=4)
    except (ImportError, KeyError, ValueError):
        return None


def main() -> None:
    """For safemode.py. If it returns, CircuitPython explains itself on the console."""
    scratch = _scratch()
    if scratch and scratch[0:4] != _MARK:
        scratch[0:4] = _MARK
        microcontroller.reset()


def after_trouble() -> bool:
    """Whether a hang or a crash caused this start."""
    if microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG:
        return True
    scratch = _scratch()
    return bool(scratch and scratch[0:4] == _MARK)


def forget_trouble() -> None:
    scratch = _scratch()
    if scratch:
        scratch[0:4] = bytes(4)


def guard(on: bool) -> None:
    """Start or stop the watchdog. PicoBoard feeds it."""
    dog = microcontroller.watchdog
    if dog:
        dog.timeout = _SECONDS
        dog.mode = WatchDogMode.RESET if on else None
