"""The saving that can wait for a pause, and telling the player when saving fails."""

from .scenes import SAVING, Route
from .ticks import FOREVER, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App

_HOLDS_MS = 400
_TIDY_MS = 1500
_QUIET_MS = 100  # between looks at whether the sound has ended


class Autosave:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._holds_since: "int | None" = None
        self._heard_at: "int | None" = None
        self._problem_told = ""

    def step(self, now: int) -> int:
        """Return the milliseconds until there may be more to do."""
        app = self._app
        if app.session.unsaved and self._holds_since is None:
            self._holds_since = now
        if app.sound.busy:  # any write to flash pauses the sound
            self._heard_at = now
            return _QUIET_MS
        if app.session.unsaved and self._holds_since is not None:
            waited = since(now, self._holds_since)
            if waited < _HOLDS_MS:
                return _HOLDS_MS - waited
            app.session.catch_up()
        self._holds_since = None
        if app.screen.restful and app.board.store.untidy:
            # A listener presses just as the words end, so wait from then too.
            for then in (app.acted_at, self._heard_at):
                if then is not None and 0 <= since(now, then) < _TIDY_MS:
                    return _TIDY_MS // 4
            app.board.store.tidy()
        return FOREVER

    def tell_problem(self) -> None:
        """Say what can't be saved, once each time that changes. It waits for a dialog to close."""
        app, store = self._app, self._app.board.store
        problem = store.problem and (store.problem if store.saving else store.problem + "!")
        news = problem and problem != self._problem_told or app.session.set_aside
        if not news:
            self._problem_told = problem
        elif app.screen.route() and app.routes[-1].scene != SAVING:
            self._problem_told = problem
            app.visit(Route(SAVING))
