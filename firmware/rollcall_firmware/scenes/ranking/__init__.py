"""The end of pass and play or the scorepad, just played or from the history."""

from rollcall.play.player import Player
from rollcall.together.parsing import parse

from .result import Ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def main(app: "App", text: str, players: "list[tuple[int, str, int]]", seen: bool = False) -> None:
    app.open(Ranking(app, parse(text), [Player(*player) for player in players], seen))
