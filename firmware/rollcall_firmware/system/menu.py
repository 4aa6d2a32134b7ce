"""The menu, to which each game adds its rows."""

from rollcall_firmware.kernel.scenes import HELP, SETTINGS, Route
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Rows


class Menu(ListScreen):
    title = "Menu"
    longs = UNLABELLED

    def __init__(self, app: "App", game: "tuple[object, ...]", row: int) -> None:
        """`game` is what the scene's main() was told of the game, if there is one."""
        super().__init__(app)
        self.game, self.index = game, row

    def route(self) -> Route:
        return Route(self.app.routes[-1].scene, self.game, self.index)

    def menu(self) -> None:
        self.app.close(1)

    def game_rows(self) -> "list[Row]":
        return help_rows(self.app)

    def make_rows(self) -> "Rows":
        app = self.app
        return self.game_rows() + [
            Row("Settings", "", "", lambda: app.visit(Route(SETTINGS))),
            Row("Home", "", "A game in progress is kept.", app.home),
        ]

    def row_back(self, label: str, note: str, then: int) -> Row:
        """One that goes back to the game, and has it do something."""
        return Row(label, "", note, lambda: self.app.switch(self.app.routes[-2].plus(then)))


def help_row(app: "App", mode: str, rules: str = "rollcall") -> Row:
    """How to play a mode other than the Daily and Practice, under the rules with that key."""
    route = Route(HELP, mode, rules)
    return Row("How to play", "", "The rules and the buttons.", lambda: app.visit(route))


def help_rows(app: "App", rules: str = "rollcall") -> "list[Row]":
    """The main game's, which are offered wherever no other game is being played."""
    how, tips = Route(HELP, "practice", rules), Route(HELP, "tips", rules)
    return [
        Row("How to play", "", "The buttons and the rules.", lambda: app.visit(how)),
        Row("Tips", "", "Five ways to a better score.", lambda: app.visit(tips)),
    ]
