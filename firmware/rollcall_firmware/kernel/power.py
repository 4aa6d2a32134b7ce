"""Dims the display of a handheld that is left alone, and then puts it to sleep."""

from rollcall_firmware.kernel.ticks import FOREVER, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.interfaces.board import Board


DARK, DIM, BRIGHT = range(3)
DIM_MS = 60_000
SLEEP_MS = 180_000


class Power:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._level: "int | None" = None  # the board keeps its display dark until the first frame
        self._used_at = board.ticks()

    def use(self) -> bool:
        """Note a press, and return whether it woke the handheld."""
        asleep = self._level == DARK
        self._used_at = self._board.ticks()
        if self._level is not None:
            self._set(BRIGHT)
        return asleep

    def step(self, now: int) -> int:
        """Return the milliseconds until the level next changes."""
        if self._level == DARK:  # for longer, perhaps, than the tick counter can tell
            return FOREVER
        idle = since(now, self._used_at)
        self._set(BRIGHT if idle < DIM_MS else DIM if idle < SLEEP_MS else DARK)
        return (DIM_MS if idle < DIM_MS else SLEEP_MS) - idle

    def _set(self, level: int) -> None:
        if level != self._level:
            self._level = level
            self._board.panel.light(level)
