"""The menu of a Daily or Practice, or of a scene that has none of its own."""

from rollcall_firmware.games.sheet.saved import in_progress
from rollcall_firmware.kernel.scenes import GAME_MENU, Route
from rollcall_firmware.system.help import help_rows
from rollcall_firmware.system.menu import Menu, reopen

from .sheet_menu import SheetMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Row


class PlainMenu(Menu):
    def game_rows(self) -> "list[Row]":
        return help_rows(self.app)

    def route(self) -> Route:
        return Route(GAME_MENU, (), self.index)


def main(app: "App", game: "tuple[Any, ...]" = (), row: int = 0, setting: int = -1) -> None:
    """`game` is the data of the route to a sheet game."""
    record = in_progress(app.session, *game[:2]) if game else None
    reopen(app, SheetMenu(app, record, game) if record else PlainMenu(app), row, setting)
