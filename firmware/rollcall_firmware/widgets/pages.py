"""Text to read, a page at a time."""

from rollcall_firmware.kernel.keymap import BACK, CHOOSE, NEXT, OTHER, PREVIOUS
from rollcall_firmware.kernel.screen import Screen

from . import compact, roomy
from .text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.kernel.scenes import Route
    from rollcall_firmware.ui import Layout


class Pages(Screen):
    """Text to read. Each (heading, paragraph) begins a page, and runs on if it needs to."""

    def __init__(
        self,
        app: "App",
        sections: "Sequence[tuple[str, str]]",
        spoken: "Sequence[str]" = (),
        in_full: bool = False,
        route: "Route | None" = None,
        section: int = 0,
        top: int = 0,
    ) -> None:
        """`spoken` has the voice's words for each section. Unless `in_full`, they only name it.

        A `route` opens these pages again, once their section and top line have been added to it.
        """
        super().__init__(app)
        self._spoken = spoken
        self._in_full = in_full
        self._route = route
        self._sections = sections
        self._section = section
        self._turn_to(section, top)

    def route(self) -> "Route | None":
        return self._route.plus(self._section).plus(self._top) if self._route else super().route()

    def act(self, action: int) -> None:
        rows = self.app.layout.metrics.page_rows
        if self.app.direction < 0:
            action = PREVIOUS
        if action == BACK or action == CHOOSE and not self.taps[NEXT]:
            self.app.close()
        elif action in (NEXT, CHOOSE) and self._top + rows < len(self._lines):
            self._turn_to(self._section, self._top + rows)
        elif action in (NEXT, CHOOSE, OTHER) and self._section + 1 < len(self._sections):
            self._turn_to(self._section + 1, 0)
        elif action == PREVIOUS and self._top:
            self._turn_to(self._section, self._top - rows)
        elif action == PREVIOUS and self._section:
            self._turn_to(self._section - 1, 0)

    def draw(self, layout: "Layout") -> None:
        count, (heading, _) = len(self._sections), self._sections[self._section]
        place = "%d/%d" % (self._section + 1, count) if count > 1 else ""
        lines = self._lines[self._top : self._top + layout.metrics.page_rows]
        (roomy.page if layout.roomy else compact.page)(layout, heading, place, lines)

    def describe(self) -> str:
        if self._spoken:
            return self._spoken[self._section]
        return "Help, %d of %d." % (self._section + 1, len(self._sections))

    def detail(self) -> str:
        heading, paragraph = self._sections[self._section]
        return "" if self._in_full else heading + ". " + paragraph.replace("\n", " ")

    def lines_of(self, section: int) -> "list[str]":
        _, paragraph = self._sections[section]
        return wrap(paragraph, self.app.layout.metrics.columns)

    def _turn_to(self, section: int, top: int) -> None:
        turned = section != self._section
        self._section, self._top = section, top
        self._lines = self.lines_of(section)
        runs_on = top + self.app.layout.metrics.page_rows < len(self._lines)
        follows = section + 1 < len(self._sections)
        self.taps = (
            "Back",
            "Prev" if section or top else "",
            "Skip" if runs_on and follows else "",
            "More" if runs_on else "Next" if follows else "",
            "" if runs_on or follows else "Done",
        )
        if turned:
            self.app.say(self.describe(), self.detail())
