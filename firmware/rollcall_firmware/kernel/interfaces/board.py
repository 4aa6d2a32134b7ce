"""All that the firmware asks of the machine it runs on.

boards/pico builds a Board from real pins, and the simulator builds one from a window.
"""

from collections.abc import Callable
from typing import Protocol

from busdisplay import BusDisplay

from rollcall.calendar import Date
from rollcall.play.session import Clock, Session
from rollcall.sheet.record import Record
from rollcall.store.bare import BareStore
from rollcall_firmware.kernel.keymap import Keymap
from rollcall_firmware.ui.metrics import Metrics

from .speaker import Speaker


class Serial(Protocol):
    """The data port. No call ever waits."""

    @property
    def connected(self) -> bool: ...

    @property
    def in_waiting(self) -> int: ...

    def read(self, size: int, /) -> bytes | None: ...

    def write(self, data: bytes, /) -> int | None:
        """Send as much as there is room for, and return how much that was."""


class Panel(Protocol):
    @property
    def display(self) -> BusDisplay: ...

    @property
    def colour(self) -> bool: ...

    @property
    def metrics(self) -> type[Metrics]: ...

    def light(self, level: int) -> None:
        """Go to DARK, DIM or BRIGHT (power.py). It may be dark until first told."""


class Board(Protocol):
    name: str
    installed: Date | None  # a date known to be past, for a handheld that has seen no other
    buffer: memoryview  # made once, for a word, a tune, the coach or a checkpoint in turn
    keymap: Keymap
    fitted: list[int]  # the keymap's keys that have a pin
    site: str  # the browser edition's address, with which a shared link begins, or ""
    # With a clipboard: puts an ended game's share text on it, and returns whether that worked.
    copy_result: Callable[[Session, Record], bool] | None

    @property
    def store(self) -> BareStore: ...

    @property
    def panel(self) -> Panel: ...

    @property
    def clock(self) -> Clock: ...

    @property
    def serial(self) -> Serial | None: ...

    @property
    def speaker(self) -> Speaker | None: ...

    def entropy(self, size: int) -> bytes: ...

    def ticks(self) -> int:
        """Milliseconds, wrapping at 2 ** 29."""

    def next_key(self) -> tuple[int, bool, int] | None:
        """The oldest debounced change: which key of the keymap, whether it is down, and when."""

    def wait(self, ms: int, listening: bool) -> None:
        """Sleep this long, or until a key changes or, if `listening`, the data port has input."""

    def collect(self) -> None:
        """Collect garbage now, if that would otherwise hold up a later press."""

    def make_room(self) -> None:
        """Collect, if garbage would push new objects into the heap's last large gap."""

    def free_memory(self) -> int:
        """In bytes, after a collection."""

    def largest_block(self) -> int:
        """The most bytes that can be had in one piece."""

    def battery(self) -> int | None:
        """The charge in percent, if it can be measured."""

    def has_clock_chip(self) -> bool:
        """Whether a clock is fitted that can keep the date with the power off."""

    def report(self, error: Exception) -> None:
        """Print a traceback on the console."""

    def hand_over(self) -> str:
        """Arrange for the PC to have the drive after restart(), or return why it can't."""

    def restart(self) -> None: ...
