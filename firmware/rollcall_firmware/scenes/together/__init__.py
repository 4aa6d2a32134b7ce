"""Pass and play and the scorepad, with their menu and the ranking at their end."""

from rollcall.play.players import Players
from rollcall.together import PAD
from rollcall.together.parsing import parse
from rollcall_firmware.kernel.scenes import SETUP, Route
from rollcall_firmware.system.menu import reopen

from .menu import TogetherMenu
from .party import Party
from .scorepad import Scorepad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall_firmware.kernel.app import App


def main(app: "App", mode: str, where: "Any" = None, row: int = -1, setting: int = -1) -> None:
    """`row` and `setting` are in the menu and in Settings, if those are open."""
    record = app.session.resume(mode, parse)
    if not record:
        app.switch(Route(SETUP, mode))
        return
    players = Players(app.session).seated(mode, len(record.games))
    game = Scorepad(app, record, players) if mode == PAD else Party(app, record, players)
    if where:
        game.return_to(where)
    app.open(game, row >= 0)
    if row >= 0:
        reopen(app, TogetherMenu(app, record, players, game.undo), row, setting)
