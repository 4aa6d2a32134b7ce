"""The coach's review of a game that has ended: first the work, then its pages."""

from rollcall.coach import narration, review_narration
from rollcall.coach.review import Review
from rollcall.coach.value_table import BadValueTable

from ..advisor import Advisor
from ..modules import let_go
from .base import Screen
from .dialogs import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.sheet.record import Record

    from ..app import App
    from ..layouts import Layout

_STEPS = 13
_SLICES = 5  # in a pass of the loop, which costs a board as much as a slice does
_NEEDED = "coach advisor screens.review screens.dialogs layouts.colour_lists"
_MEANINGS = "\nLost is what your choices cost. Par is the coach's score with the same dice."


class Reviewing(Screen):
    longs = ("",) * 5
    restful = False

    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self._review = Review(record)
        self._done = 0
        self._cramped = False
        self._trouble = ""
        self._work = self._begin()

    def tick(self, now: int) -> int:
        try:
            for _ in range(_SLICES):
                percent = next(self._work)
            done = percent * _STEPS // 100
            if done != self._done:
                self._done = done
                self.app.dirty = True
            return 0
        except StopIteration:
            pass
        except BadValueTable as error:
            self._trouble = str(error)
        except MemoryError:
            if self._cramped:
                raise
            # The game's screens are slow to load again, so they go only when they must.
            self._cramped, self._work = True, iter(())
            self.app.sound.stop()
            let_go(_NEEDED)
            self._work = self._begin()
            return 0
        self._work = iter(())  # and with it the coach
        self.app.screens.pop()
        self.app.open(self._pages())
        return 0

    def draw(self, layout: "Layout") -> None:
        layout.progress("Review", "The coach is playing your dice.", self._done, _STEPS)

    def describe(self) -> str:
        return "Review."

    def _begin(self) -> "Iterator[int]":
        advisor = Advisor()
        self._trouble = advisor.trouble
        return self._review.work(advisor.coach) if advisor.coach else iter(())

    def _pages(self) -> Pages:
        review = self._review
        if not review.done:
            text = narration.capital(self._trouble) + ". Run rollcall install again."
            return Pages(self.app, (("No coach", text),), (narration.NO_COACH,))
        summary = "\n".join(review_narration.summary_lines(review))
        sections = [("Review", summary + _MEANINGS)]
        spoken = [review_narration.summary(review)]
        for choice in review.costliest:
            sections.append(("A costly choice", "\n".join(review_narration.mistake_lines(choice))))
            spoken.append(review_narration.mistake(choice))
        if not review.costliest:
            sections.append(("Perfect play", review_narration.NO_MISTAKES))
            spoken.append(review_narration.NO_MISTAKES)
        pages = Pages(self.app, sections, spoken, in_full=True)
        if review.costliest:
            pages.dice = [()] + [choice.dice for choice in review.costliest]
        return pages
