"""Switches the firmware on, on any board."""

from rollcall.play.players import Players

from .loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .interfaces.board import Board


def start_loop(board: "Board") -> Loop:
    """Its first step opens the game in progress, or else Home."""
    app = Loop(board)
    Players(app.session).play_as()
    app.start()
    return app
