"""A question, which any screen can put up."""

from rollcall_firmware.kernel.keymap import CHOOSE
from rollcall_firmware.kernel.screen import UNLABELLED

from .lists import ListScreen
from .rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Rows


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
    answers = Row("No, go back", "", "", app.close), Row(yes, "", "", then)
    return Question(app, title, text, answers, spoken)
