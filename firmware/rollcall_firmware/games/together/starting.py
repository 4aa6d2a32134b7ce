"""Starts pass and play or the scorepad."""

from rollcall.play import together
from rollcall.play.room import sheet_length
from rollcall_firmware.system.before_game import replace_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.player import Player
    from rollcall_firmware.kernel.app import App


def new_game(app: "App", mode: str, rules: str, players: "Sequence[Player]") -> None:
    def start() -> None:
        together.start(app.session, mode, rules, players)
        app.play(mode)

    replace_game(app, mode, start, sheet_length(rules, len(players)), len(players))
