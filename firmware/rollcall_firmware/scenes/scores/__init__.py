"""Bests, averages and streaks, and the history of games."""

from rollcall_firmware.games.sheet.today import Today

from .history import History
from .scores import Scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", row: int = 0, inner: int = -1) -> None:
    """`inner` is a row of the list that `row` has opened: the history, or Today."""
    scores = Scores(app)
    scores.index = row
    app.open(scores, inner >= 0)
    if inner >= 0:
        screen = Today(app) if row else History(app)
        screen.index = inner
        app.open(screen)
