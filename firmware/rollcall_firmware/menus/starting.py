"""What comes before a new game of any kind."""

from rollcall.words import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..shell.app import App

CONFIRMATION = "menus.dialogs.confirmation"


def replace_game(app: "App", mode: str, start: "Callable[[], object]") -> None:
    """Ask first, if that would discard the mode's game in progress."""
    if app.session.saved(mode):
        text = "Your %s game will be lost." % capital(mode)
        app.open(CONFIRMATION, "New game?", text, "Yes, new game", lambda: begin(app, start))
    else:
        begin(app, start)


def begin(app: "App", start: "Callable[[], object]") -> None:
    """Warn first, if the log is about to lose games that were never pulled."""
    left = app.session.games_until_loss()
    if left is None or app.warned_of_loss and left != 1:
        start()
        return

    def play_on() -> None:
        app.warned_of_loss = True
        start()

    when = "In %d games" % left if left > 1 else "Soon" if left else "Now"
    text = when + " the oldest are erased. To keep them, run rollcall pull."
    app.open(CONFIRMATION, "The log is full", text, "Play on", play_on)
