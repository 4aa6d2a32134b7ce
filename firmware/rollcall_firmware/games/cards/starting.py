"""Starts Cards or Table."""

from rollcall.play.cards import next_options, start
from rollcall.play.room import cards_length
from rollcall_firmware.system.before_game import replace_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def new_game(app: "App", mode: str) -> None:
    def begin() -> None:
        start(app.session, mode)
        app.play(mode)

    options = next_options(app.session, mode)
    replace_game(app, mode, begin, cards_length(options), options.players)
