"""Starts Cards or Table."""

from rollcall.play.cards import start
from rollcall_firmware.system.before_game import replace_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def new_game(app: "App", mode: str) -> None:
    def begin() -> None:
        start(app.session, mode)
        app.play(mode)

    replace_game(app, mode, begin)
