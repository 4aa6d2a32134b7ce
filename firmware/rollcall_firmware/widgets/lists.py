"""Rows to choose from."""

from rollcall_firmware.kernel.keymap import BACK, CHOOSE, NEXT, OTHER, PREVIOUS
from rollcall_firmware.kernel.screen import Screen

from . import compact, roomy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.scenes import Route
    from rollcall_firmware.ui import Layout

    from .rows import Rows


class ListScreen(Screen):
    """A subclass gives a title and make_rows()."""

    title = ""
    text = ""  # shown above the rows
    index = 0

    def make_rows(self) -> "Rows":
        raise NotImplementedError

    def room(self) -> int:
        """How many rows make a page."""
        return self.app.layout.metrics.list_rows

    def route_from_beneath(self) -> "Route | None":
        """For a list that its scene can open again: the route of what it covers, and its row."""
        screens = self.app.screens
        beneath = screens[screens.index(self) - 1].route()
        return beneath.plus(self.index) if beneath else None

    def enter(self) -> None:
        self.rows = self.make_rows()
        self.index = min(self.index, len(self.rows) - 1)
        back = "Back" if self.app.can_go_back else ""
        page = "Page" if len(self.rows) > self.room() else ""
        self.taps = (back, "Prev", page, "Next", "Choose")

    def act(self, action: int) -> None:
        count = len(self.rows)
        if action == CHOOSE:
            choose = self.rows[self.index].choose
            if choose:
                choose()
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
        draw = roomy.menu if layout.roomy else compact.menu
        draw(layout, self.title, self.text, self.rows, self.index)

    def describe(self) -> str:
        return "%s%s %s" % (self.title, "" if self.title[-1] == "?" else ".", self.again())

    def detail(self) -> str:
        return self.text

    def again(self) -> str:
        row = self.rows[self.index]
        return (row.label + (", " + row.value if row.value else "") + ".").replace("?.", "?")
