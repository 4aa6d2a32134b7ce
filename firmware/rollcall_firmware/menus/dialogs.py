"""Screens that any other can put up: a question, and pages of text."""

from rollcall_firmware.shell import UNLABELLED, Screen
from rollcall_firmware.ui.keymap import BACK, CHOOSE, NEXT, OTHER, PREVIOUS
from rollcall_firmware.ui.text import wrap

from . import ListScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rollcall_firmware.interfaces.rows import Row, Rows
    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout


class Question(ListScreen):
    """Answers under a short text. The first is selected, and must be the harmless one.

    If `guarded`, the others may lose something, so only a finger on a button can give them.
    """

    longs = UNLABELLED

    def __init__(
        self,
        app: "App",
        title: str,
        text: str,
        answers: "Sequence[Row]",
        spoken: str = "",
        guarded: bool = True,
    ) -> None:
        """`spoken` takes the place of a title that is too little to answer by ear."""
        super().__init__(app)
        self.title = title
        self.text = text
        self._answers = answers
        self._spoken = spoken
        self._guarded = guarded

    def make_rows(self) -> "Rows":
        return self._answers

    def act(self, action: int) -> None:
        if action == CHOOSE and self._guarded and self.index and self.app.remote:
            self.app.say("No.", "This needs a press of the handheld's own button.")
        else:
            super().act(action)

    def describe(self) -> str:
        return self._spoken + " " + self.again() if self._spoken else super().describe()


def confirmation(
    app: "App", title: str, text: str, yes: str, then: "Callable[[], object]", spoken: str = ""
) -> Question:
    return Question(
        app, title, text, (("No, go back", "", "", app.close), (yes, "", "", then)), spoken
    )


class Pages(Screen):
    """Text to read. Each (heading, paragraph) begins a page, and runs on if it needs to."""

    def __init__(
        self,
        app: "App",
        sections: "Sequence[tuple[str, str]]",
        spoken: "Sequence[str]" = (),
        in_full: bool = False,
    ) -> None:
        """`spoken` has the voice's words for each section. Unless `in_full`, they only name it."""
        super().__init__(app)
        self._spoken = spoken
        self._in_full = in_full
        self._sections = sections
        self.done: "Callable[[], object]" = app.close
        self._section = 0
        self._turn_to(0, 0)

    def act(self, action: int) -> None:
        rows = self.app.layout.metrics.page_rows
        if self.app.direction < 0:
            action = PREVIOUS
        if action == BACK or action == CHOOSE and not self.taps[NEXT]:
            self.done()
        elif action in (NEXT, CHOOSE) and self._top + rows < len(self._lines):
            self._turn_to(self._section, self._top + rows)
        elif action in (NEXT, CHOOSE, OTHER) and self._section + 1 < len(self._sections):
            self._turn_to(self._section + 1, 0)
        elif action == PREVIOUS and self._top:
            self._turn_to(self._section, self._top - rows)
        elif action == PREVIOUS and self._section:
            self._turn_to(self._section - 1, 0)

    def draw(self, layout: "Layout") -> None:
        count = len(self._sections)
        place = "%d/%d" % (self._section + 1, count) if count > 1 else ""
        lines = self._lines[self._top : self._top + layout.metrics.page_rows]
        self.drawing.page(layout, self._sections[self._section][0], place, lines)

    def describe(self) -> str:
        if self._spoken:
            return self._spoken[self._section]
        return "Help, %d of %d." % (self._section + 1, len(self._sections))

    def detail(self) -> str:
        heading, paragraph = self._sections[self._section]
        return "" if self._in_full else heading + ". " + paragraph.replace("\n", " ")

    def lines_of(self, section: int) -> "list[str]":
        return wrap(self._sections[section][1], self.app.layout.metrics.columns)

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


def notice(
    app: "App",
    sections: "Sequence[tuple[str, str]]",
    spoken: "Sequence[str]",
    then: "Callable[[], object]",
) -> Pages:
    """Pages with no screen behind them."""
    pages = Pages(app, sections, spoken)
    pages.longs, pages.done = UNLABELLED, then
    return pages
