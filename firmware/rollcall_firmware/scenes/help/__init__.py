"""How to play each game, and the tips."""

from rollcall.play import BY_KEY
from rollcall.words.sheet_guide import TIPS
from rollcall.words.together_guide import RIVALS
from rollcall_firmware.kernel.scenes import HELP, Route
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.system.menu import help_rows
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.pages import Pages

from . import cards, sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Rows


def main(app: "App", topic: str = "", rules: str = "", place: int = 0, top: int = 0) -> None:
    """The topic is a mode, "tips" or "rivals", or none for a list. `place` is a section or row."""
    route = Route(HELP, topic, rules)
    if not topic:
        app.open(Help(app, place))
    elif topic in ("tips", "rivals"):
        app.open(Pages(app, TIPS if topic == "tips" else RIVALS, (), False, route, place, top))
    elif BY_KEY[topic].game == "cards":
        sections, spoken = cards.pages_for(app, topic)
        app.open(Pages(app, sections, spoken, False, route, place, top))
    else:
        app.open(Pages(app, sheet.sections(app, topic, rules), (), False, route, place, top))


class Help(ListScreen):
    title = "Help"
    longs = UNLABELLED

    def __init__(self, app: "App", row: int) -> None:
        super().__init__(app)
        self.index = row

    def route(self) -> Route:
        return Route(HELP, "", "", self.index)

    def make_rows(self) -> "Rows":
        return help_rows(self.app)
