"""The screens that every game shares. This file has the list and the menu."""

from rollcall.play import BY_KEY
from rollcall_firmware.shell import HOME, UNLABELLED, Screen
from rollcall_firmware.ui.keymap import BACK, CHOOSE, NEXT, OTHER, PREVIOUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall_firmware.interfaces.rows import Row, Rows
    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout


def nothing() -> None:
    """What choosing a row does, if it is only there to be read."""


class ListScreen(Screen):
    """Rows to choose from. A subclass gives a title and make_rows()."""

    title = ""
    text = ""  # shown above the rows
    index = 0

    def make_rows(self) -> "Rows":
        raise NotImplementedError

    def room(self) -> int:
        """How many rows make a page."""
        return self.app.layout.metrics.list_rows

    def enter(self) -> None:
        self.rows = self.make_rows()
        self.index = min(self.index, len(self.rows) - 1)
        back = "Back" if len(self.app.screens) > 1 else ""
        page = "Page" if len(self.rows) > self.room() else ""
        self.taps = (back, "Prev", page, "Next", "Choose")

    def act(self, action: int) -> None:
        count = len(self.rows)
        if action == CHOOSE:
            self.rows[self.index][3]()
        elif action == BACK and self.taps[BACK]:
            self.app.close()
        elif action == OTHER and self.taps[OTHER]:
            room = self.room()
            self.select((self.index // room + self.app.direction) % -(-count // room) * room)
        elif action in (PREVIOUS, NEXT):
            self.select((self.index + (1 if action == NEXT else -1)) % count)

    def select(self, index: int) -> None:
        self.index = index
        self.app.say(self.again())

    def changed(self) -> None:
        """The selected row has a new value: show it and say it."""
        self.enter()
        self.app.say(self.again())

    def draw(self, layout: "Layout") -> None:
        self.drawing.menu(layout, self.title, self.text, self.rows, self.index)

    def describe(self) -> str:
        return "%s%s %s" % (self.title, "" if self.title[-1] == "?" else ".", self.again())

    def detail(self) -> str:
        return self.text

    def again(self) -> str:
        label, value, _, _ = self.rows[self.index]
        return (label + (", " + value if value else "") + ".").replace("?.", "?")


class BeforeGame(ListScreen):
    """What comes before a game. It has nothing behind it, so its way back is to Home."""

    longs = UNLABELLED

    def enter(self) -> None:
        super().enter()
        self.taps = ("Home",) + self.taps[1:]

    def ahead(self, action: int) -> str:
        return HOME if action == BACK else ""

    def act(self, action: int) -> None:
        if action == BACK:
            self.app.home()
        else:
            super().act(action)


def help_rows(app: "App", key: str = "rollcall") -> "list[Row]":
    """The main game's, which are offered wherever no other game is being played."""
    rules, tips = "games.sheet.menus.help.rules", "games.sheet.menus.help.tips"
    return [
        ("How to play", "", "The buttons and the rules.", lambda: app.open(rules, key)),
        ("Tips", "", "Five ways to a better score.", lambda: app.open(tips)),
    ]


def settings_row(app: "App", note: str = "") -> "Row":
    return "Settings", "", note, lambda: app.open("system.settings.Settings")


def open_menu(app: "App") -> None:
    """Open the menu or, from a screen that it led to, return to it."""
    for depth, screen in enumerate(app.screens):
        if isinstance(screen, Menu):
            app.close(depth + 1)
            return
    app.open("menus.Menu")


class Menu(ListScreen):
    title = "Menu"
    longs = UNLABELLED

    def ahead(self, action: int) -> str:
        return (
            HOME if action == CHOOSE and self.index == len(self.rows) - 1 else super().ahead(action)
        )

    def game_rows(self) -> "list[Row]":
        return help_rows(self.app)

    def make_rows(self) -> "Rows":
        home = ("Home", "", "A game in progress is kept.", self.app.home)
        return self.game_rows() + [settings_row(self.app), home]


WHO_PLAYS = "system.players.WhoPlays"
CONFIRMATION = "menus.dialogs.confirmation"


def replace_game(app: "App", mode: str, start: "Callable[[], object]") -> None:
    """Ask first, if that would discard any move of the mode's game in progress."""
    if app.session.saved(mode).partition("-")[2]:
        text = "Your %s game will be lost." % BY_KEY[mode].title
        app.open(CONFIRMATION, "New game?", text, "Yes, new game", lambda: begin(app, start))
    else:
        begin(app, start)


def begin(app: "App", start: "Callable[[], object]") -> None:
    """Warn first, if the log is about to lose games that were never pulled."""
    left = app.session.games_until_loss()
    if left is None or app.warned_of_loss and left != 1:
        start()
        return

    def play_on() -> None:
        app.warned_of_loss = True
        start()

    when = "In %d games" % left if left > 1 else "Soon" if left else "Now"
    text = when + " the oldest are erased. To keep them, run rollcall pull."
    app.open(CONFIRMATION, "The log is full", text, "Play on", play_on)
