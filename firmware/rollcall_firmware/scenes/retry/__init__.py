"""Another try at each costly move of a game that has ended. Nothing here is saved."""

from rollcall.coach import retry as retries
from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.parsing import parse
from rollcall.words.coach import praise
from rollcall_firmware.games.sheet.asking import Asking
from rollcall_firmware.games.sheet.coached import Coached
from rollcall_firmware.kernel.keymap import CHOOSE
from rollcall_firmware.kernel.scenes import PAGES, RETRY, RETRY_MENU, Route
from rollcall_firmware.ui import GOOD
from rollcall_firmware.widgets.offers import Offer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall_firmware.games.sheet.turn import Whereabouts
    from rollcall_firmware.kernel.app import App


def main(
    app: "App", text: str, progress: "tuple[Any, ...]", where: "Whereabouts | None" = None
) -> None:
    retry = retries.Retry(parse(text, True), *progress)
    if retry.over:
        app.pass_on(_to_tally(retry))
        return
    screen = Retry(app, retry)
    if where:
        screen.return_to(where)
    app.open(screen)


def _to_tally(retry: retries.Retry) -> Route:
    tally = retry.right, len(retry.turns)
    text, words = "You got %d of %d right." % tally, "Done. %d of %d right." % tally
    return Route(PAGES, "Retry", text, words, True)


class Retry(Coached):
    def __init__(self, app: "App", retry: retries.Retry) -> None:
        super().__init__(app, retry.position)
        self._retry, self.against = retry, retry.played
        self._count = "%d of %d" % (retry.number, len(retry.turns))

    def enter(self) -> None:
        super().enter()
        self.view.notes = "Retry %s." % self._count, "Find the best move"
        self.view.warns = False

    def describe(self) -> str:
        return "Retry, %s. %s" % (self._count, self.again())

    def route(self) -> Route:
        return Route(RETRY, self._retry.record.text(), self._retry.progress(), self.whereabouts())

    def menu(self) -> None:
        self.app.visit(Route(RETRY_MENU, *self.route().data[:2]))

    def toggle(self, die: int) -> None:
        self._retry.toggle(die)

    def note_help(self) -> None:
        self._retry.show()

    def score(self, line: int) -> None:
        self.allows(SCORE_MOVES[line])

    def allows(self, move: str) -> bool:
        """A move is judged, and never made."""
        thought = self.thinker.judge(self.record.game, self.against)
        cost = thought.judge(move).cost if thought else 0
        if not thought:
            self.refuse(self.record.game, self.against)
        elif self._retry.attempt(move, cost):
            self._praise(cost)
        else:
            self.step_in(move, cost, Offer("Skip", "skip", self._go_on))
        return False

    def _praise(self, cost: int) -> None:
        app, view, hint = self.app, self.view, self.hint_for(self.record.game, self.against)
        if hint:
            self.clear_notes()
            view.status, view.tone = praise(cost), GOOD
            view.notes = (hint.best,) if cost else hint.notes
            app.sound.effect("score")
            answers = {CHOOSE: Offer("Next", "go on", self._go_on)}
            app.open(Asking(app, view, answers, hint.words + " "))

    def _go_on(self) -> None:
        app, retry = self.app, self._retry
        retry.next()
        app.pass_on(_to_tally(retry)) if retry.over else app.swap(Retry(app, retry))
