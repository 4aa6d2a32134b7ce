"""The list, which most screens are."""

from ..shell.screen import Screen
from ..ui.keymap import BACK, CHOOSE, NEXT, OTHER, PREVIOUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..interfaces.rows import Rows
    from ..ui.layout import Layout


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
            ahead = self.index - self.index % room + room
            self.select(ahead if ahead < count else 0)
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
        self.app.drawing("menus").menu(layout, self.title, self.text, self.rows, self.index)

    def describe(self) -> str:
        return "%s%s %s" % (self.title, "" if self.title[-1] == "?" else ".", self.again())

    def detail(self) -> str:
        return self.text

    def again(self) -> str:
        label, value, _, _ = self.rows[self.index]
        return label + (", " + value if value else "") + "."
