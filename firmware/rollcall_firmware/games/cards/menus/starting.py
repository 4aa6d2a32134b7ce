"""The ways into a cards game: a new one, the one in progress, or one from the log."""

from rollcall.words import capital

from ....menus.progress import Progress
from ....menus.starting import replace_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ....shell.app import App

SETUP = "games.cards.menus.setup.Setup"
_LAYING_OUT = "games.cards.menus.starting.LayingOut"


def resume(app: "App", mode: str) -> None:
    app.switch(_LAYING_OUT, mode, app.session.saved(mode))


def open_mode(app: "App", mode: str) -> None:
    if app.session.saved(mode):
        resume(app, mode)
    else:
        app.switch(SETUP, mode)


def new_game(app: "App", mode: str) -> None:
    replace_game(app, mode, lambda: app.switch(_LAYING_OUT, mode, ""))


class LayingOut(Progress):
    """Plays a record's throws again, which can take a board seconds.

    With no record it starts a game. With no mode, the record is from the log.
    """

    text = "Laying out the cards."
    steps = 8

    def __init__(self, app: "App", mode: str, record: str) -> None:
        super().__init__(app)
        self.title = capital(mode) or "History"
        self._mode = mode
        self._record = record

    def work(self) -> "Iterator[int]":
        yield from self.app.call(
            "games.cards.menus.replaying.work", self._mode, self._record, self.steps
        )
