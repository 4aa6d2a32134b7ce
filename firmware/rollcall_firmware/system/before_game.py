"""What a player is asked before a new game."""

from rollcall.play import BY_KEY
from rollcall_firmware.widgets.dialogs import confirmation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall_firmware.kernel.app import App


def replace_game(app: "App", mode: str, start: "Callable[[], object]") -> None:
    """Ask first, if that would discard any move of the mode's game in progress."""
    if app.session.saved(mode).partition("-")[2]:
        text = "Your %s game will be lost." % BY_KEY[mode].title
        app.open(confirmation(app, "New game?", text, "Yes, new game", lambda: begin(app, start)))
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
    app.open(confirmation(app, "The log is full", text, "Play on", play_on))
