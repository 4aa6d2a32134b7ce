"""A game of pass and play or the scorepad, from the history."""

from rollcall.play.players_logged import unsign
from rollcall.together.parsing import parse
from rollcall_firmware.games.together.result import Ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", logged: str) -> None:
    players, text = unsign(logged)
    app.open(Ranking(app, parse(text), players))
