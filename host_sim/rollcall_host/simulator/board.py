"""A Board (see kernel/interfaces/board.py) whose keys are pressed by a window or a test."""

import os
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from rollcall.store import Store
from rollcall_firmware.boards.pico.starting.wiring import site_problem
from rollcall_firmware.kernel.sound.speech import BUFFER_SIZE
from rollcall_firmware.kernel.ticks import PERIOD

from ..site_address import VARIABLE, site_address
from .listener import Listener
from .panels import start_panel
from .pin_map import read_wiring

if TYPE_CHECKING:
    from rollcall.play.session import Clock, Session
    from rollcall.sheet.record import Record
    from rollcall_firmware.kernel.interfaces.speaker import Speaker


class SimulatedBoard:
    def __init__(
        self, build: str | Path, store: Store, clock: "Clock", serial: Listener | None
    ) -> None:
        """`build` is a build's name or a pin map's path."""
        wiring = read_wiring(build)
        self.build = build
        self.name = wiring.values["BOARD"] or "custom"
        self.installed: tuple[int, int, int] | None = None
        self.store = store
        self.buffer = memoryview(bytearray(BUFFER_SIZE))
        self.clock = clock
        self.serial = serial
        self.keymap, self.fitted = wiring.keymap, wiring.fitted
        self.keys = {self.keymap.setting(key): key for key in self.fitted}  # by their settings
        self.controller, self.panel = start_panel(wiring.values)
        self.speaker: Speaker | None = None
        self.copy_result: Callable[[Session, Record], bool] | None = None  # a window sets it
        self.site = self.copied_site = site_address() or wiring.values["SITE"]
        if problem := self.site and site_problem(self.site):  # text can take a longer one
            print(f"{VARIABLE} {problem} Codes will hold the game alone.", file=sys.stderr)
            self.site = ""
        self.down: set[int] = set()
        self.turned = 0  # the knob's detents, clockwise
        self._changes: deque[tuple[int, bool, int]] = deque()

    def set_key(self, key: int, down: bool) -> None:
        if down != (key in self.down):
            self.down ^= {key}
            self._changes.append((key, down, self.ticks()))
            knob = self.keymap.knob
            if down and knob is not None and key in (knob, knob + 1):
                self.turned += 1 if key > knob else -1

    def turn(self, detents: int) -> None:
        """Turn the knob clockwise, if there is one."""
        key = self.keys.get("KNOB_B" if detents > 0 else "KNOB_A")
        if key is not None:
            for down in (True, False) * abs(detents):
                self.set_key(key, down)

    def next_key(self) -> tuple[int, bool, int] | None:
        return self._changes.popleft() if self._changes else None

    def entropy(self, size: int) -> bytes:
        return os.urandom(size)

    def ticks(self) -> int:
        return time.monotonic_ns() // 1_000_000 % PERIOD

    def wait(self, ms: int, listening: bool) -> None:
        if ms <= 0 or self._changes:
            return
        if self.serial:
            self.serial.wait(ms / 1000, listening)
        else:
            time.sleep(ms / 1000)

    def make_room(self) -> None:
        """A PC has plenty."""

    def collect(self) -> None:
        """A PC's collector looks after itself."""

    def free_memory(self) -> int:
        return psutil.virtual_memory().available

    def largest_block(self) -> int:
        return self.free_memory()

    def battery(self) -> int | None:
        return None

    def has_clock_chip(self) -> bool:
        return False

    def report(self, error: Exception) -> None:
        traceback.print_exception(error)

    def hand_over(self) -> str:
        return "the simulator has no drive to hand over"

    def restart(self) -> None:
        raise NotImplementedError("only a hand-over restarts a board")
