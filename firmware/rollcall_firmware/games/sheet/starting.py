"""The way into a new game of Practice."""

from rollcall.play.room import sheet_length
from rollcall.play.sheet_starting import start_practice
from rollcall.sheet.record import PRACTICE
from rollcall_firmware.system.before_game import replace_game

from .routes import to_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App


def new_practice(app: "App", rules: str, code: str = "") -> None:
    def start() -> None:
        app.switch(to_play(start_practice(app.session, code, rules)))

    replace_game(app, PRACTICE, start, sheet_length(rules))
