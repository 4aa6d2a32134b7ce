"""The coach's review of a game that has ended: the work behind its pages, or behind retries."""

from rollcall.coach.coach import Coach
from rollcall.coach.review import Review
from rollcall.coach.value_table import PATH, BadValueTable
from rollcall.words import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.sheet.record import Record
    from rollcall_firmware.shell.app import App


_PAGES = "menus.dialogs.Pages"
_TRIES = 20
_PAUSE_MS = 100  # in which the speaker lets go of its last word


def work(app: "App", record: "Record", steps: int, retries: bool) -> "Iterator[int]":
    """For Progress.work()."""
    review, trouble = Review(record), "the coach's table is missing"
    for tried in range(_TRIES):
        try:
            for percent in _work(review, retries):
                yield percent * steps // 100
            trouble = ""
            break
        except OSError:
            break
        except BadValueTable as error:
            trouble = str(error)
            break
        except MemoryError:  # perhaps only while words play, and any press brings more
            if tried == _TRIES - 1:
                raise
        app.sound.stop()
        yield -_PAUSE_MS
    _show(app, record, review, trouble, retries)


def _work(review: Review, retries: bool) -> "Iterator[int]":
    coach = Coach(open(PATH, "rb"))
    if not review.done:
        yield from review.work(coach, not retries)
    if review.costliest and not retries:
        from rollcall.coach.reasons import Reasons

        reasons = Reasons(coach)
        for choice in review.costliest:
            for _ in review.explain(coach, reasons, choice):
                yield 99


def _show(app: "App", record: "Record", review: Review, trouble: str, retries: bool) -> None:
    if trouble:
        text = capital(trouble) + ". Run rollcall install again."
        app.swap(_PAGES, (("No coach", text),), ("No coach.",))
    elif not retries:
        # Only now, since a board has no room for the words beside the coach's working.
        from rollcall.words.coach_review import pages

        luck, lost = review.luck_by_round, review.lost_by_round
        dice = [(each.dice, each.move, each.best) for each in review.costliest]
        app.swap("games.sheet.menus.review.ReviewPages", pages(review), luck, lost, dice)
    elif review.to_retry:
        app.switch("games.sheet.retrying.Retry", record, review.to_retry, over=len(app.screens) - 1)
    else:
        text = "No move cost more than 0.2 points, so there is nothing to try again."
        app.swap(_PAGES, (("Well played", text),), ("Nothing to try again.",))
