"""A Board (see kernel/interfaces/board.py) made of a Pico's pins."""

import gc
import os
import time
import traceback

import keypad
import microcontroller
import supervisor
import usb_cdc

from rollcall_firmware.kernel.power import DARK

from . import handover
from .battery import measure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from digitalio import DigitalInOut
    from rotaryio import IncrementalEncoder

    from rollcall import calendar
    from rollcall.store.bare import BareStore
    from rollcall_firmware.boards import Panel
    from rollcall_firmware.kernel.interfaces.speaker import Speaker
    from rollcall_firmware.kernel.keymap import Keymap

    from .clock import Clock

# Between looks at the key queue, which can't wake the core itself. Each nap costs about 0.5 ms of
# work, so they are short only while a button is down and its release may decide a tap.
_NAP_MS, _PRESSED_NAP_MS, _ASLEEP_NAP_MS = 10, 2, 50
# A new object takes the lowest gap that fits, and never moves. If each piece of work starts with
# this much free, what it leaves behind lies low, and the top stays whole for a word or an errand.
_ROOM = 16_000
_LONGEST_WAIT_MS = 2000  # well within the watchdog's patience


def _has_room_for(size: int) -> bool:
    try:
        bytearray(size)
    except MemoryError:
        return False
    return True


class FedLog:
    """Feeds the watchdog at each write: mending a damaged log can take a hundred erases."""

    def __init__(self, file: "BinaryIO", feed: "Callable[[], None]") -> None:
        self.seek, self.readinto = file.seek, file.readinto  # type: ignore[attr-defined]
        self._write, self._feed = file.write, feed

    def write(self, data: "bytes | memoryview") -> int:
        self._feed()
        return self._write(data)


class PicoBoard:
    """starting/assembly.py sets the public attributes."""

    name: str
    installed: "calendar.Date | None"
    panel: "Panel"
    clock: "Clock"
    speaker: "Speaker | None"
    serial: "usb_cdc.Serial | None"
    store: "BareStore"
    buffer: memoryview
    faults: "list[str]"  # wrong settings that the game can do without
    battery_kind: str
    battery_pin: "microcontroller.Pin | None"
    amplifier: "DigitalInOut"  # its enable pin, if it has one
    anchors: "list[object]"
    pc_has_drive = False
    keymap: "Keymap"
    site: str
    copy_result: "Callable[..., bool] | None" = None

    def __init__(
        self, keys: keypad.Keys, fitted: "list[int]", knob: "IncrementalEncoder | None"
    ) -> None:
        self._keys, self.fitted, self._knob = keys, fitted, knob
        self._turned = 0  # the knob's position, as far as it has been told
        self._detent = 0  # the knob's key that has gone down, and must come up next
        self._events = keys.events
        self._event = keypad.Event()
        self._down = 0  # a bit for each key
        self._console_open = False
        assert microcontroller.nvm and microcontroller.watchdog
        self.nvm, self.feed = microcontroller.nvm, microcontroller.watchdog.feed

    def entropy(self, size: int) -> bytes:
        return os.urandom(size)

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def next_key(self) -> "tuple[int, bool, int] | None":
        event = self._event
        if not self._events.get_into(event):
            return self._next_detent() if self._knob else None
        key, down = self.fitted[event.key_number], event.pressed
        self._down = self._down | 1 << key if down else self._down & ~(1 << key)
        return key, down, event.timestamp

    def _next_detent(self) -> "tuple[int, bool, int] | None":
        assert self._knob and self.keymap.knob
        key, self._detent = self._detent, 0
        if key:
            return key, False, self.ticks()
        ahead = self._knob.position - self._turned
        if not ahead:
            return None
        self._turned += 1 if ahead > 0 else -1
        self._detent = self.keymap.knob + (ahead > 0)
        return self._detent, True, self.ticks()

    def wait(self, ms: int, listening: bool) -> None:
        self.feed()
        if ms <= 0:
            return
        if self.faults:
            self._repeat_faults()
        events, serial = self._events, self.serial if listening else None
        asleep = self.panel.level == DARK
        nap = _PRESSED_NAP_MS if self._down else _ASLEEP_NAP_MS if asleep else _NAP_MS
        ticks, began = supervisor.ticks_ms, supervisor.ticks_ms()
        left = ms = min(ms, _LONGEST_WAIT_MS)
        while left > 0 and not (events or serial and serial.in_waiting):
            if self._knob and (self._detent or self._knob.position != self._turned):
                return
            time.sleep(min(nap, left) / 1000)
            left = ms - ((ticks() - began) & 0x1FFFFFFF)

    def _repeat_faults(self) -> None:
        was_open = self._console_open
        self._console_open = bool(usb_cdc.console and usb_cdc.console.connected)
        if self._console_open and not was_open:
            for fault in self.faults:  # no terminal sees what was printed before it opened
                print("Roll Call: " + fault)

    def collect(self) -> None:
        gc.collect()

    def make_room(self) -> None:
        if gc.mem_free() < _ROOM:  # type: ignore[attr-defined]
            gc.collect()

    def free_memory(self) -> int:
        gc.collect()
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def largest_block(self) -> int:
        """CircuitPython doesn't say, so this tries sizes, and is right to within 1%."""
        fits, too_large = 0, self.free_memory() + 1
        while too_large - fits > max(too_large // 100, 16):
            size = (fits + too_large) // 2
            if _has_room_for(size):
                fits = size
            else:
                too_large = size
        return fits

    def battery(self) -> "int | None":
        if self.battery_kind == "none":
            return None
        return measure(self.battery_kind, self.battery_pin)

    def has_clock_chip(self) -> bool:
        return self.clock.fitted()

    def report(self, error: Exception) -> None:
        traceback.print_exception(error)

    def hand_over(self) -> str:
        if handover.request(self.store, self.nvm):
            return ""
        key = self.keymap.name(self.keymap.drive_key)
        return "can't note the request; switch off, then hold %s and plug in" % key

    def restart(self) -> None:
        time.sleep(0.1)  # for the last answer to cross USB
        microcontroller.reset()
