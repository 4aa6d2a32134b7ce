"""Keeps the second half of a double click from acting on what the first brought up."""

import math
from typing import Any

from rollcall_firmware.kernel.keymap import DICE, FACES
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
        self._looked = self._looked_before = app.board.ticks()

    def look(self) -> None:
        """Note that events are being fetched.

        They carry no time, and a slow frame makes them late. So a press is taken to have come
        just after the look before.
        """
        self._looked_before, self._looked = self._looked, self._app.board.ticks()

    def is_second(self, point: tuple[int, int]) -> bool:
        released, self._released = self._released, None
        near = math.dist(point, self._point) <= _SLIP
        self._point = point
        return near and released is not None and since(self._looked_before, released) < _GAP_MS

    def release(self) -> None:
        self._released = self._looked

    def meets_something_new(self, asleep: bool) -> bool:
        """Whether more has changed since the last click than a cursor, a hold or an entry."""
        screen: Any = self._app.screen
        record = getattr(screen, "record", None)
        moves = record.text().partition(".")[0] if record else ""
        steady = screen.controls in (DICE, FACES) or isinstance(screen, ListScreen)
        labels = None if steady else tuple(screen.taps)
        before, self._met = self._met, (screen, screen.controls, labels, moves, asleep)
        return before != self._met
