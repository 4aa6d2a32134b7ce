"""The menu. A game's own adds its rows."""

from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.kernel.scenes import Route
    from rollcall_firmware.widgets.rows import Rows


class Menu(ListScreen):
    title = "Menu"
    longs = UNLABELLED
    is_menu = True

    def game_rows(self) -> "list[Row]":
        raise NotImplementedError

    def make_rows(self) -> "Rows":
        app = self.app
        return self.game_rows() + [
            Row("Settings", "", "", lambda: app.open(Settings(app))),
            Row("Home", "", "A game in progress is kept.", app.home),
        ]

    def route(self) -> "Route | None":
        return self.route_from_beneath()


def reopen(app: "App", menu: Menu, row: int, setting: int) -> None:
    """Open a menu at this row and then, unless that is -1, Settings at its own."""
    menu.index = row
    app.open(menu, setting >= 0)
    if setting >= 0:
        app.open(Settings(app, setting))
