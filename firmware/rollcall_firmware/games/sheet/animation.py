"""Tumbling dice, and the banner for a roll or a score that calls for one."""

from rollcall.sheet.lines import NAMES
from rollcall_firmware.kernel.ticks import FOREVER, since

from .view import TUMBLING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.sheet import Scored

    from .view import SheetView

_TUMBLE_MS = 70
_TUMBLE_FRAMES = 4
_CHEER_MS = 110
_CHEER_FRAMES = 12


class Cheer:
    def __init__(self, headline: str, small_print: str) -> None:
        self.headline, self.small_print = headline, small_print
        self.line = headline + " " + small_print  # for where there is no banner


def cheer_for(scored: "Scored") -> "Cheer | None":
    if scored.extra:
        bonus = ", bonus %d" % scored.bonus if scored.bonus else ""
        return Cheer("ROLL CALL!", "Extra %d%s" % (scored.extra, bonus))
    if scored.roll_call and scored.points:
        return Cheer("ROLL CALL!", "%d points" % scored.points)
    return Cheer("BONUS!", "%d points" % scored.bonus) if scored.bonus else None


class Animation:
    """Changes a SheetView frame by frame, and leaves it showing the game as it is."""

    def __init__(self, view: "SheetView") -> None:
        self._view = view
        self.playing = False
        self._rolling = 0  # a bit for each die that tumbles
        self._drawn_at: "int | None" = None

    def start(self, rolling: int, cheer: "Cheer | None" = None) -> None:
        """Tumble these dice, after a banner over the dice that the view still shows."""
        self.playing = True
        self._rolling = rolling
        self._drawn_at = None
        self._view.cheer = cheer
        self._view.previews = False
        self._show(0)

    def finish(self) -> None:
        view = self._view
        self.playing = False
        view.cheer = None
        view.previews = True
        view.faces = view.game.dice

    def due_in(self, now: int) -> int:
        if not self.playing:
            return FOREVER
        if self._drawn_at is None:
            self._drawn_at = now
        return (_CHEER_MS if self._view.cheer else _TUMBLE_MS) - since(now, self._drawn_at)

    def advance(self, now: int) -> None:
        self._drawn_at = now
        self._show(self._view.frame + 1)

    def _show(self, frame: int) -> None:
        view = self._view
        if view.cheer and frame == _CHEER_FRAMES:
            view.cheer = None
            frame = 0
        view.frame = frame
        if view.cheer:
            return
        if frame == _TUMBLE_FRAMES or not self._rolling:
            self.finish()
            if self._rolling and min(view.faces) == max(view.faces):
                self.start(0, Cheer("FIVE ALIKE", "Five " + NAMES[view.faces[0] - 1]))
            return
        faces = list(view.game.dice)
        for die in range(5):
            if self._rolling >> die & 1 and frame < 2 + die // 2:  # they land from left to right
                faces[die] = TUMBLING + (frame + die) % 3
        view.faces = tuple(faces)
