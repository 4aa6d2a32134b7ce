"""A notice that waits for a press, and needs none of our art."""

from rollcall_firmware.kernel.keymap import BACK, CHOOSE, NEXT, PREVIOUS
from rollcall_firmware.kernel.screen import UNLABELLED, Screen

from .plain import PlainPages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


class Notice(Screen):
    taps = longs = UNLABELLED
    restful = False  # a checkpoint may be what failed, and would take this off the display

    def __init__(
        self,
        app: "App",
        sections: "Sequence[tuple[str, str]]",
        spoken: "Sequence[str]",
        go_on: "Callable[[], object]",
        home: "Callable[[], object] | None" = None,
    ) -> None:
        """Each section is a title and a text, and has its words in `spoken`."""
        super().__init__(app)
        self._sections, self._spoken, self._go_on, self._home = sections, spoken, go_on, home
        button = app.keymap.button
        keys = "%s Home  " % button(BACK) * bool(home) + button(CHOOSE) + " Go on"
        self._pages = PlainPages(app.board.panel, sections, keys)
        self._drawn = -1

    def route(self) -> None:
        """None, so that a warning about saving waits until this has closed."""

    def act(self, action: int) -> None:
        pages = self._pages
        if action in (NEXT, CHOOSE) and pages.at + 1 < len(pages.pages):
            pages.at += 1
        elif action == PREVIOUS and pages.at:
            pages.at -= 1
        elif action == CHOOSE:
            self._go_on()
        elif action == BACK:
            (self._home or self._go_on)()

    def unanswered(self) -> None:
        self.app.say(self.describe(), self.detail())

    def draw(self, layout: "Layout") -> None:
        if self._drawn != self._pages.at:
            self._drawn = self._pages.at
            layout.canvas.cover(self._pages.picture())

    def describe(self) -> str:
        return self._spoken[self._pages.pages[self._pages.at].section]

    def detail(self) -> str:
        return "%s. %s" % self._sections[self._pages.pages[self._pages.at].section]
