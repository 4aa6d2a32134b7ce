"""Loads the coach for a Practice game: in pauses if it can, and at once if it is asked for."""

from ..modules import let_go, load
from ..ticks import FOREVER, since
from .base import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..layouts.views import GameView
    from .coaching import Coaching

# Together they take a board a third of a second. Each needs only those before it.
COACH_MODULES = ("value_table", "round", "advice", "coach", "narration")
_PAUSE_MS = 250


class CoachSlot:
    def __init__(self, app: "App", view: "GameView") -> None:
        self._app = app
        self._view = view
        self.loaded: "Coaching | None" = None
        self._step = 0

    def get(self) -> "Coaching":
        if not self.loaded:
            from .coaching import Coaching

            self.loaded = Coaching(self._app, self._view)
        return self.loaded

    def empty(self) -> None:
        self.loaded, self._step, self._view.notes = None, 0, ()
        let_go(Screen.keeps)

    def tick(self, now: int) -> int:
        app = self._app
        if self.loaded:
            return 0 if self.loaded.advisor.think(self._view.record.game) else FOREVER
        if app.sound.busy or app.pressed or 0 <= since(now, app.acted_at) < _PAUSE_MS:
            return _PAUSE_MS // 4
        if self._step < len(COACH_MODULES):
            load("rollcall.coach." + COACH_MODULES[self._step])
            self._step += 1
        else:
            self.get()
        return 0
