"""What every screen has."""

from .keymap import BACK, LIST
from .scenes import GAME_MENU, MENUS, Route
from .ticks import FOREVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

    from .app import App

UNLABELLED = ("",) * 5


class Screen:
    controls = LIST
    taps: "tuple[str, ...]" = ("Back", "", "", "", "")  # what each button does now
    longs: "tuple[str, ...]" = ("", "", "Menu", "", "")
    lit = 0  # a bit for each label in `taps` that is a state, such as "Held"
    pointer = 0  # which of five things the cursor is on, if the keymap has one
    picks = "Choose"  # what picking that does
    restful = True  # whether a stall for a flash erase would go unnoticed here

    def __init__(self, app: "App") -> None:
        self.app = app

    def route(self) -> "Route | None":
        """What opens this again as it is now, after another scene. A dialog has none."""
        return self.app.routes[-1] if self is self.app.screens[0] else None

    def enter(self) -> None:
        """The screen has come to the top, for the first time or again."""

    def act(self, action: int) -> None:
        if action == BACK:
            self.app.close()

    def key_down(self, action: int, at: int) -> None:
        """For a timed press: the moment that a key closed. Its action comes later, as always."""

    def open_menu(self) -> None:
        self.app.screens[0].menu()

    def menu(self) -> None:
        """Of a scene's first screen. It goes back to any menu that led here."""
        app = self.app
        for depth, route in enumerate(app.routes):
            if route.scene in MENUS:
                app.back_to(depth + 1)
                return
        app.visit(Route(GAME_MENU))

    def tick(self, now: int) -> int:
        """Do a slice of any work in hand. Return the milliseconds until more is due."""
        return FOREVER

    def draw(self, layout: "Layout") -> None:
        raise NotImplementedError

    def describe(self) -> str:
        """The screen as it opens, in words that have clips (tools/voice/words*.txt)."""
        raise NotImplementedError

    def detail(self) -> str:
        """What else it shows, in any words: for a screen reader, not for the voice."""
        return ""

    def again(self) -> str:
        """The answer to "say it again"."""
        return self.describe()

    def more(self) -> str:
        """Any other answer to that, when it is asked twice running."""
        return ""

    def unanswered(self) -> None:
        """A press has cut the voice short and had no answer, which leaves a listener lost."""
        self.app.say(self.again())
