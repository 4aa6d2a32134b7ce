"""The coach goes through a game that has ended: for its review, or to find what to retry."""

from rollcall.coach import reviewing
from rollcall.coach.adviser import Adviser
from rollcall.coach.coach import Coach
from rollcall.coach.review import Review
from rollcall.coach.value_table import BadValueTable
from rollcall.sheet.parsing import parse
from rollcall.words import capital
from rollcall.words.coach import NO_COACH
from rollcall.words.coach_review import pages
from rollcall.words.coach_why import side_by_side
from rollcall_firmware.games.sheet.coach_table import open_table
from rollcall_firmware.kernel.scenes import FIGURES, PAGES, RETRY, Route
from rollcall_firmware.widgets.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.kernel.app import App


def main(app: "App", text: str, to_retry: bool) -> None:
    app.open(Reviewing(app, text, to_retry))


class Reviewing(Progress):
    title = "Review"
    text = "The coach is playing your dice."
    steps = 13

    def __init__(self, app: "App", record: str, to_retry: bool) -> None:
        super().__init__(app)
        self._record, self._to_retry = record, to_retry
        if to_retry:
            self.title, self.text = "Retry", "The coach is looking for a costly move."

    def work(self) -> "Iterator[int]":
        app, review = self.app, Review(parse(self._record, True))
        job = reviewing.to_retry if self._to_retry else reviewing.in_full
        try:
            for percent in job(Adviser(Coach(open_table())), review):
                yield percent * self.steps // 100
        except BadValueTable as error:
            text = capital(str(error)) + ". Run rollcall install again."
            app.pass_on(Route(PAGES, "No coach", text, NO_COACH, False))
            return
        turns = tuple(review.to_retry)
        if not self._to_retry:
            luck, lost = review.luck_by_round, review.lost_by_round
            moves = [
                (each.round + 1, side_by_side(each.reason, True).plain())
                for each in review.costliest
                if each.reason
            ]
            app.pass_on(Route(FIGURES, self._record, pages(review), luck, lost, moves, turns))
        elif turns:
            app.pass_on(Route(RETRY, self._record, (turns,)))
        else:
            text = "No move cost more than 0.2 points, so there is nothing to retry."
            title = "Given up" if review.forfeited else "Well played"
            app.pass_on(Route(PAGES, title, text, "Nothing to retry.", False))
