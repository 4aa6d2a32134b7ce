"""A second of confetti and a fanfare, for something well done."""

from rollcall_firmware.kernel.ticks import FOREVER, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

_FRAMES, _FRAME_MS, _PIECES = 12, 100, 12


class Moment:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._left = 0  # frames
        self._drawn_at: "int | None" = None

    def start(self) -> None:
        if self._app.session.setting("animation"):
            self._left = _FRAMES
            self._app.sound.effect("roll_call")

    def skip(self) -> None:
        if self._left:
            self._left, self._app.dirty = 0, True

    def tick(self, now: int) -> int:
        if not self._left:
            return FOREVER
        if self._drawn_at is None:
            self._drawn_at = now
        due = _FRAME_MS - since(now, self._drawn_at)
        if due <= 0:
            self._left, self._drawn_at, self._app.dirty = self._left - 1, now, True
        return max(due, 0)

    def draw(self, layout: "Layout") -> None:
        if self._left and layout.canvas.part("confetti", self._left):
            metrics, inks = layout.metrics, (layout.accent, layout.good, layout.preview)
            side, fallen = 2 * metrics.stroke + layout.roomy, _FRAMES + 2 - self._left
            for piece in range(_PIECES):
                x = (2 * piece + 1) * metrics.width // (2 * _PIECES) + (fallen + piece) % 3 * side
                y = fallen * (3 + piece * 7 % 5) * metrics.height // 200
                layout.canvas.box(x - side, y, side, side, inks[piece % 3])
