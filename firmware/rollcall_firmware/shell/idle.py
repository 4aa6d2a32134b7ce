"""What happens between presses: the saving that can wait, and dimming and sleeping."""

from rollcall_firmware.ticks import FOREVER, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.interfaces.board import Board

    from .app import App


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
        """Say what can't be saved, once each time that changes."""
        app, store = self._app, self._app.board.store
        if not (store.saving or self._problem_told) and store.untidy:
            app.with_room(store.tidy)  # a checkpoint may only have lacked memory
        problem = store.problem and (store.problem if store.saving else store.problem + "!")
        if problem != self._problem_told or app.session.set_aside:
            self._problem_told = problem
            if problem or app.session.set_aside:
                app.open("system.trouble.saving_notice")
