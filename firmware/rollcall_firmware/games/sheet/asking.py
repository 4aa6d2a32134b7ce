"""The trainer's questions, put over a game whose dice and sheet stay in view."""

from rollcall.words.coach import praise, warning
from rollcall_firmware.shell import UNLABELLED, Screen
from rollcall_firmware.ui import GOOD, REFUSED
from rollcall_firmware.ui.keymap import BACK, CHOOSE, HINT, PREVIOUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from rollcall_firmware.shell.app import App
    from rollcall_firmware.ui import Layout

    from . import Hint
    from .playing import Play

    Answer = tuple[str, str, Callable[[], object]]  # its label, its words, and what it does


class Asking(Screen):
    drawn_by = "games.sheet"
    longs = UNLABELLED

    def __init__(
        self,
        app: "App",
        play: "Play",
        answers: "dict[int, Answer]",
        tone: int,
        status: str,
        notes: "Sequence[str]",
        words: str = "",
    ) -> None:
        """`words` are said between the status and the answers."""
        super().__init__(app)
        self._view = view = play.view
        self._answers = answers
        view.status, view.tone, view.tells_rolls = status, tone, False
        view.notes, view.event, self._words = notes, "", words
        self.taps = tuple([answers[n][0] if n in answers else "" for n in range(5)])

    def act(self, action: int) -> None:
        action = PREVIOUS if action == HINT else action
        # The press that made the move may have been doubled.
        if action in self._answers and not self.app.doubled:
            self.app.close(quietly=True)
            self._answers[action][2]()

    def draw(self, layout: "Layout") -> None:
        self._view.draw(self)

    def describe(self) -> str:
        button, answers = self.app.keymap.button, self._answers
        keys = ["%s, %s." % (button(action), answers[action][1]) for action in sorted(answers)]
        return "%s. %sPress %s" % (self._view.status, self._words, " ".join(keys))


def step_in(app: "App", play: "Play", move: str, cost: int, last: "Answer") -> Asking:
    """Before a costly move. `last` is the way to go on without a better one."""
    answers: "dict[int, Answer]" = {
        BACK: ("Retry", "try again", lambda: app.say(play.again())),
        PREVIOUS: ("Show", "show me", lambda: play.hint(move)),
        CHOOSE: last,
    }
    app.sound.effect("refusal")
    return Asking(app, play, answers, REFUSED, warning(cost), ("There is a better move",))


def passed(
    app: "App", play: "Play", cost: int, told: "tuple[str, Hint]", go_on: "Callable[[], object]"
) -> Asking:
    """After a second try that is good enough, with the hint that gives the reason."""
    words, (_, _, best, reason, _, _) = told
    app.sound.effect("score")
    notes = ("Best: " + best,) if cost else reason
    answers: "dict[int, Answer]" = {CHOOSE: ("Next", "go on", go_on)}
    return Asking(app, play, answers, GOOD, praise(cost), notes, words + " ")
