"""The coach's work on a game that has ended: behind its review, or behind each retry."""

from rollcall.coach.advice import passes
from rollcall.coach.coach import Coach
from rollcall.coach.review import Review
from rollcall.coach.value_table import PATH, BadValueTable
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.words import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.sheet.record import Record
    from rollcall_firmware.shell.app import App

    from .retrying import Course


_PAGES = "menus.dialogs.Pages"
_TRIES = 20
_PAUSE_MS = 100  # in which the speaker lets go of its last word


def work(app: "App", record: "Record", steps: int, course: "Course | None") -> "Iterator[int]":
    """For Progress.work(). With no course, it is for a review."""
    review, trouble = Review(record), "the coach's table is missing"
    coach = None  # which keeps what it has taken from one try to the next
    for tried in range(_TRIES):
        try:
            coach = coach or Coach(open(PATH, "rb"))
            for percent in (
                _retry(app, coach, record, review, course) if course else _review(coach, review)
            ):
                yield percent * steps // 100
            trouble = ""
            break
        except OSError:
            break
        except BadValueTable as error:
            trouble = str(error)
            break
        except MemoryError:  # perhaps only while words play, and any press brings more
            if review.done and tried > 2 and not course:
                trouble = ""  # a review that lacks a reason is better than none
                break
            if tried == _TRIES - 1:
                raise
        app.sound.stop()
        yield -_PAUSE_MS
    del coach
    if trouble:
        text = capital(trouble) + ". Run rollcall install again."
        app.swap(_PAGES, (("No coach", text),), ("No coach.",))
    elif not course:
        _show(app, record, review)
    elif not (course[0] or review.to_retry):
        text = "No move cost more than 0.2 points, so there is nothing to try again."
        app.swap(_PAGES, (("Well played", text),), ("Nothing to try again.",))


def _review(coach: Coach, review: Review) -> "Iterator[int]":
    if not review.done:
        yield from review.work(coach)
    from rollcall.coach.reasons import Reasons

    reasons = Reasons(coach)
    for choice in review.costliest:
        for _ in () if choice.reason else review.explain(coach, reasons, choice):
            yield 99


def _show(app: "App", record: "Record", review: Review) -> None:
    app.sound.stop()  # a press during the wait is answered, and that takes room
    # Only now, since a board has no room for the words beside the coach's working.
    from rollcall.words.coach_review import pages

    luck, lost = review.luck_by_round, review.lost_by_round
    retry = record, review.to_retry
    dice = [(each.dice, each.move, each.best) for each in review.costliest]
    name, behind = "games.sheet.menus.review.ReviewPages", len(app.screens) - 1
    app.switch(name, pages(review), luck, lost, dice, retry, over=behind)  # once the coach has gone


def _retry(
    app: "App", coach: Coach, record: "Record", review: Review, course: "Course"
) -> "Iterator[int]":
    """Find the costly moves if the course has none yet, and then all about its next one."""
    turns, tried, right = course
    if not (turns or review.done):
        yield from review.work(coach, False)
    turns = turns or review.to_retry
    if not turns:
        return
    position = record.before(turns[tried])
    game, made = position.game, record.game.moves[turns[tried]]
    for _ in coach.solve(game):
        yield 99
    advice = coach.advise(game)
    for told in app.call("games.sheet.coach_reasons.explain", coach, game, advice, made):
        if not told:
            yield 99
    moves = [SCORE_MOVES[line] for line in game.choices()]
    moves += ROLL_MOVES[:-1] if game.rolls_left else ""
    costs = {move: advice.cost(move) for move in moves}
    answers = (costs, "".join([move for move in moves if passes(costs[move])])) + told
    course, behind = (turns, tried, right), len(app.screens) - 1
    name, metrics = "games.sheet.retrying.Retry", app.layout.metrics
    dice = metrics.large_dice if app.layout.large else metrics.dice
    app.switch(name, record, course, position, answers, over=behind, art=dice)
