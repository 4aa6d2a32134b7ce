"""Keeps the second half of a double click from acting on what the first brought up."""

import math
from typing import Any

from rollcall_firmware.kernel.keymap import DICE
from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.kernel.ticks import since
from rollcall_firmware.widgets.lists import ListScreen

_GAP_MS = 400  # from a release to the next press. Desktops allow 500 from press to press
_SLIP = 8  # of the window's pixels


class DoubleClick:
    def __init__(self, app: Loop) -> None:
        self._app = app
        self._point = (0, 0)
        self._released: int | None = None
        self._met: object = None

    def is_second(self, point: tuple[int, int]) -> bool:
        """Ask as soon as the button goes down."""
        released, self._released = self._released, None
        near = math.dist(point, self._point) <= _SLIP
        self._point = point
        return near and released is not None and since(self._app.board.ticks(), released) < _GAP_MS

    def release(self) -> None:
        self._released = self._app.board.ticks()

    def meets_something_new(self, asleep: bool) -> bool:
        """Whether more has changed since the last click than a cursor, a hold or an entry."""
        screen: Any = self._app.screen
        record = getattr(screen, "record", None)
        moves = record.text().partition(".")[0] if record else ""
        steady = screen.controls == DICE or isinstance(screen, ListScreen)
        labels = None if steady else tuple(screen.taps)
        before, self._met = self._met, (screen, screen.controls, labels, moves, asleep)
        return before != self._met
