"""What a player is asked before a new game."""

from rollcall.play import BY_KEY
from rollcall.play.room import games_until_loss, sheet_length
from rollcall.words.upkeep import log_is_full
from rollcall_firmware.widgets.dialogs import confirmation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall_firmware.kernel.app import App


def replace_game(
    app: "App", mode: str, start: "Callable[[], object]", length: int = 0, seats: int = 1
) -> None:
    """Ask first, if that would discard any move of the mode's game in progress. Then begin()."""

    def go_on() -> None:
        begin(app, start, length, seats)

    if app.session.saved(mode).partition("-")[2]:
        text = "Your %s game will be lost." % BY_KEY[mode].title
        app.open(confirmation(app, "New game?", text, "Yes, new game", go_on))
    else:  # not by go_on(): a checkpoint may follow, and a board's stack has little to spare
        begin(app, start, length, seats)


def begin(app: "App", start: "Callable[[], object]", length: int = 0, seats: int = 1) -> None:
    """Warn first, if the log is about to lose games that were never pulled.

    `length` is that of the new game's record, from play/room.py, unless it is a Daily.
    """
    left = games_until_loss(app.session, length or sheet_length(), seats)
    urgency = 0 if left is None else 1 if left > 1 else 2  # each is told once after power-on
    if left is None or urgency <= app.warned_of_loss:
        start()
        return

    def play_on() -> None:
        app.warned_of_loss = urgency
        start()

    text = log_is_full(left) + " Run rollcall pull."
    app.open(confirmation(app, "The log is full", text, "Play on", play_on))
