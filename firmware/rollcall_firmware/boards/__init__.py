"""The only firmware that touches pins, USB or the drive. This file is what all boards share."""

import time

from rollcall_firmware.kernel.power import DARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from rollcall_firmware.ui.metrics import Metrics


_BRIGHTNESS = (0, 0.1, 1)  # at each level of power.py


class Panel:
    def __init__(
        self, display: "BusDisplay", metrics: "type[Metrics]", colour: bool, sleep: int, wake: int
    ) -> None:
        """`sleep` and `wake` are the controller's commands."""
        self.display = display
        self.metrics = metrics
        self.colour = colour
        self.level: "int | None" = None
        self._commands = wake, sleep

    def light(self, level: int) -> None:
        """A sleeping panel keeps its picture, and can be drawn on."""
        if DARK in (level, self.level):
            self.display.bus.send(self._commands[level == DARK], b"")
            time.sleep(0.005)  # which an ST7789 needs before its next command
        self.level = level
        try:
            self.display.brightness = _BRIGHTNESS[level]
        except RuntimeError:  # the backlight is wired to the supply
            pass
