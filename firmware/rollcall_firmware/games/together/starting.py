"""Starts pass and play or the scorepad."""

from rollcall.play import together
from rollcall.play.room import sheet_length
from rollcall_firmware.system.before_game import replace_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall_firmware.kernel.app import App


def new_game(app: "App", mode: str, rules: str, players: "Sequence[Player]", rivals: str) -> None:
    def start() -> None:
        together.start(app.session, mode, rules, players, rivals)
        app.play(mode)

    seats = len(players) + len(rivals)
    replace_game(app, mode, start, sheet_length(rules, seats, len(rivals)), seats)
