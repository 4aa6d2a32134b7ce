"""An emulated Pico or Pico 2 and what is wired to it, as a test holds it."""

import calendar
import random
import threading
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import asdict
from datetime import datetime
from typing import Any, Self

from PIL import Image

from . import provision
from .bridge import bridge
from .chips import chip_with
from .errors import EmulatorError, PowerCut, Timeout
from .kits import KITS, Kit, Supply
from .layout import region_starts, regions_touched
from .node import Node
from .ports import CONSOLE, DATA, Inbox
from .records import Audio, DisplayCommand, Draws, FlashOp

MOST_BOUNCES = 4
DETENT_MS = 4
TIMEOUT_MS = 20_000
TAIL_LINES = 25


class Pico:
    """Times are emulated milliseconds since power-on, and pass only while a method runs it.

    The size of `flash` decides which of CHIPS it is.
    `display` is a Kit, or the name of one of KITS: it brings its buttons and its other parts.
    `seed` decides os.urandom and the contact bounce. `clock` fits a DS3231 showing that time,
    and `clock_stopped` sets its flag for having lost power. `held` pins are down at power-on.
    `flash_time` makes erasing and programming take as long as a typical chip does.
    `stock_core` runs on the emulator's own interpreter: the same results, many times slower.
    """

    def __init__(
        self,
        flash: bytes,
        *,
        display: Kit | str | None = "st7789",
        supply: Supply | None = None,
        seed: int = 1,
        clock: datetime | None = None,
        clock_stopped: bool = False,
        held: Iterable[int] = (),
        flash_time: bool = False,
        stock_core: bool = False,
    ) -> None:
        self.chip = chip_with(flash)
        if not (isinstance(display, Kit) or display in KITS):
            raise ValueError(f"display must be one of {tuple(KITS)}, not {display!r}")
        self.kit = kit = display if isinstance(display, Kit) else KITS[display]
        if clock and not kit.i2c:
            raise ValueError("a clock needs I2C")
        if clock_stopped and not clock:
            raise ValueError("clock_stopped needs a clock")
        self.ms = 0.0
        self.busy_ms = 0.0
        self.resets = 0
        self.display_ms = 0.0
        self._inboxes = {CONSOLE: Inbox(), DATA: Inbox()}
        self._bounce = random.Random(seed)
        self._regions = region_starts(flash)
        # `serve` runs the board from a second thread.
        self._lock = threading.RLock()
        ds3231 = clock and {
            "unixSeconds": calendar.timegm(clock.timetuple()),
            "stopped": clock_stopped,
        }
        options = {
            "chip": self.chip,
            # rp2350js comes with its ROM.
            "rom": _encode(provision.boot_rom()) if self.chip == "pico" else None,
            "flash": _encode(flash),
            "kit": asdict(kit),
            "supply": supply and asdict(supply),
            "seed": seed,
            "clock": ds3231,
            "buttons": [*kit.buttons.values(), *(kit.knob or ())],
            "held": [self._button(pin) for pin in held],
            "flashTime": flash_time,
            "stockCore": stock_core,
        }
        self._node = Node()
        self._ask("power_on", **options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._node.close()

    # Time

    def run(self, ms: float) -> None:
        self._run_to(self.ms + ms)

    def run_until(self, text: str, port: int = CONSOLE, timeout_ms: float = TIMEOUT_MS) -> str:
        """Run until `text` has come since the last match or `read`, and return all up to its end.

        Like `console`, this sees no carriage returns or escape codes. It takes nothing from `read`.
        """
        deadline = self.ms + timeout_ms
        while (found := self._inboxes[port].take_through(text)) is None:
            if self.ms >= deadline:
                raise Timeout(self._explain(f"{text!r} did not come within {timeout_ms} ms"))
            self._run_to(deadline, stop_on_port=port)
        return found

    def settle(self, quiet_ms: float = 100, timeout_ms: float = TIMEOUT_MS) -> None:
        """Run until the display has been sent nothing for `quiet_ms`, counting from now."""
        start = self.ms
        while self.ms < (quiet_at := max(start, self.display_ms) + quiet_ms):
            if self.ms >= start + timeout_ms:
                raise Timeout(self._explain(f"the display did not settle in {timeout_ms} ms"))
            self._run_to(min(quiet_at, start + timeout_ms))

    # Buttons

    def down(self, pin: int, bounce_ms: float = 0) -> None:
        """Close a button now. No time passes: the bounce plays out as the board next runs."""
        self._switch(pin, False, bounce_ms)

    def up(self, pin: int, bounce_ms: float = 0) -> None:
        self._switch(pin, True, bounce_ms)

    def press(self, pin: int, hold_ms: float = 60, bounce_ms: float = 3) -> None:
        """Hold a button and let go. Afterwards `ms` is the time of the release's first edge."""
        self.down(pin, bounce_ms)
        self.run(hold_ms)
        self.up(pin, bounce_ms)

    def turn(self, clockwise: bool) -> None:
        """Turn the knob by one detent, which plays out as the board next runs."""
        if not self.kit.knob:
            raise ValueError("no knob is fitted")
        quarter = DETENT_MS / 4
        for lag, pin in enumerate(self.kit.knob if clockwise else self.kit.knob[::-1]):
            closes = self.ms + lag * quarter
            self._ask("plan_edges", pin=pin, edges=[(closes, False), (closes + 2 * quarter, True)])

    def drive(self, pin: int) -> float | None:
        """How much of the time the chip has a pin high, or None if it lets the pin float."""
        return self._ask("pin", pin=pin)

    # Display

    def screen(self) -> Image.Image:
        """What the panel shows, whatever its backlight does: black while it is off or asleep."""
        picture = self._ask_display("screen")
        return Image.frombytes("RGB", tuple(picture["size"]), b64decode(picture["rgb"]))

    def take_draws(self) -> Draws:
        """The pixel data sent since the last call."""
        return Draws(*self._ask_display("take_draws"))

    def display_commands(self) -> list[DisplayCommand]:
        """Every command since power-on."""
        log = self._ask_display("display_commands")
        return [DisplayCommand(ms, code, bytes(data)) for ms, code, data in log]

    # Sound

    def take_audio(self) -> Audio:
        """What the sound pin was given since the last call. The first call starts the recording."""
        return Audio(*self._ask("take_audio"))

    # Serial

    @property
    def console(self) -> str:
        """All console text so far, without carriage returns or escape codes."""
        return self._inboxes[CONSOLE].text

    def times_of(self, text: str, port: int = CONSOLE) -> list[float]:
        """When each occurrence of `text` reached the PC."""
        return self._inboxes[port].times_of(text)

    def write(self, port: int, data: bytes) -> None:
        """Queue bytes, which the board takes as it runs and has room."""
        self._ask("write", port=port, data=_encode(data))

    def read(self, port: int) -> bytes:
        """The bytes that have come since the last call."""
        with self._lock:
            return self._inboxes[port].read()

    def set_reading(self, port: int, reading: bool) -> None:
        """A PC that isn't reading takes no packets at all, so the board's buffer fills."""
        self._ask("set_reading", port=port, reading=reading)

    def set_connected(self, port: int, connected: bool) -> None:
        """Open or close the port: DTR follows, and a closed port isn't read. Both start open."""
        self._ask("set_connected", port=port, connected=connected)

    def serve(self, port: int) -> AbstractContextManager[str]:
        """Yield a pyserial URL for `port`.

        While a client is connected the board runs by itself, never faster than real time.
        """

        def exchange(data: bytes, ms: float) -> bytes:
            with self._lock:
                if data:
                    self.write(port, data)
                self.run(ms)
                return self.read(port)

        return bridge(exchange)

    # Flash

    def flash(self) -> bytes:
        return b64decode(self._ask("flash"))

    def take_flash_ops(self) -> list[FlashOp]:
        """The operations since the last call. Regions are as the drive lay at power-on."""
        return [
            FlashOp(ms, kind, offset, size, regions_touched(self._regions, offset, size))
            for ms, kind, offset, size in self._ask("take_flash_ops")
        ]

    def cut_after(self, n: int, torn: bool = False) -> None:
        """Lose power as the nth flash operation from now ends or, if `torn`, halfway through it."""
        if n < 1:
            raise ValueError("the next flash operation is number 1")
        self._ask("cut_after", count=n, torn=torn)

    def _run_to(self, ms: float, stop_on_port: int | None = None) -> None:
        with self._lock:
            state = self._ask("run", toMs=ms, stopOnPort=stop_on_port)
            self.ms, self.busy_ms, self.resets = state["ms"], state["busy_ms"], state["resets"]
            self.display_ms = state["display_ms"]
            for arrival_ms, port, packet in state["packets"]:
                self._inboxes[port].add(arrival_ms, bytes.fromhex(packet))
        if state["power_lost"]:
            raise PowerCut(f"the power was cut at {self.ms:.1f} ms")
        if state["fault"]:
            raise EmulatorError(self._explain(state["fault"]))

    def _switch(self, pin: int, level: bool, bounce_ms: float) -> None:
        bounces = self._bounce.randint(1, MOST_BOUNCES) if bounce_ms else 0
        # Each bounce is a pair of edges, so the contact ends where it was first put.
        delays = [0, *sorted(self._bounce.uniform(0, bounce_ms) for _ in range(2 * bounces))]
        edges = [(self.ms + delay, level != bool(i % 2)) for i, delay in enumerate(delays)]
        self._ask("plan_edges", pin=self._button(pin), edges=edges)

    def _ask(self, request: str, **arguments: Any) -> Any:
        with self._lock:
            return self._node.ask(request, **arguments)

    def _ask_display(self, request: str) -> Any:
        if not self.kit.glass:
            raise EmulatorError("no display is fitted")
        return self._ask(request)

    def _explain(self, problem: str) -> str:
        tail = "\n".join(self.console.splitlines()[-TAIL_LINES:])
        return f"{problem}. At {self.ms:.0f} ms the console ends:\n{tail}"

    def _button(self, pin: int) -> int:
        if pin not in self.kit.buttons.values():
            raise ValueError(f"no button is wired to GP{pin}")
        return pin


def _encode(data: bytes) -> str:
    return b64encode(data).decode()
