"""The menu, a long press away. Each game puts its own rows at the top."""

from ..shell.screen import UNLABELLED
from .lists import ListScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..interfaces.rows import Row, Rows
    from ..shell.app import App


def help_rows(app: "App") -> "list[Row]":
    """The main game's, which are offered wherever no other game is being played."""
    rules, tips = "games.sheet.menus.help.rules", "games.sheet.menus.help.tips"
    return [
        ("How to play", "", "The buttons and the rules.", lambda: app.open(rules)),
        ("Tips", "", "Five ways to a better score.", lambda: app.open(tips)),
    ]


def settings_row(app: "App") -> "Row":
    return "Settings", "", "", lambda: app.open("system.settings.Settings")


def open_menu(app: "App") -> None:
    """Open the menu or, from a screen that it led to, return to it."""
    for depth, screen in enumerate(app.screens):
        if isinstance(screen, Menu):
            app.close(depth + 1)
            return
    app.open("menus.menu.Menu")


class Menu(ListScreen):
    title = "Menu"
    longs = UNLABELLED

    def game_rows(self) -> "list[Row]":
        return help_rows(self.app)

    def make_rows(self) -> "Rows":
        home = ("Home", "", "A game in progress is kept.", self.app.home)
        return self.game_rows() + [settings_row(self.app), home]
