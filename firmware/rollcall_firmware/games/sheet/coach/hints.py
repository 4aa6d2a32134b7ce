"""Hints and the trainer's remarks, in a Practice game."""

from rollcall.play.sheet import moves
from rollcall.words import capital, sentence
from rollcall.words.coach import narration

from .advisor import Advisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.advice import Advice, Option

    from ....shell.app import App
    from ..view import SheetView


def _valued(advice: "Advice", option: "Option", between: str = ": ") -> str:
    """A move, and the final score to expect after it."""
    return (
        narration.move_label(advice.dice, option.move) + between + narration.amount(option.expected)
    )


class Hints:
    def __init__(self, app: "App", view: "SheetView") -> None:
        self._app = app
        self._view = view
        self.advisor = Advisor()
        self.hinted: "Option | None" = None  # until the next move
        self.status = ""
        self._before: "Advice | None" = None

    def hint(self) -> "Option | None":
        app, view = self._app, self._view
        advice = self._advise()
        if not advice:
            view.notes = ("No coach: " + ("try again" if self.advisor.coach else "table unusable"),)
            app.sound.effect("refusal")
            app.say(narration.NO_COACH, sentence(self.advisor.trouble))
            return None
        self.hinted, second = advice.best, advice.runner_up
        best = capital(_valued(advice, advice.best))
        self.status = capital(_valued(advice, advice.best, ", expect "))
        view.notes = (best, "or " + _valued(advice, second)) if second else (best,)
        app.say(narration.hint(advice, app.terse))
        return self.hinted

    def before_move(self) -> None:
        self._before = self._advise()

    def after_move(self) -> str:
        """Take any hint down. Return the trainer's remark on the move just made, if it is on."""
        self.hinted, self._view.notes = None, ()
        if not self._before:
            return ""
        choice, self._before = self._before.judge(self._view.record.game.moves[-1]), None
        self._view.notes = tuple(narration.remark_lines(choice))
        return " " + narration.remark(choice)

    def _advise(self) -> "Advice | None":
        advice = self.advisor.advise(self._view.record.game)
        if advice:
            moves.assist(self._app.session, self._view.record)
        return advice
