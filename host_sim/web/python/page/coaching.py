"""Hints and reviews. The coach here knows only Roll Call's rules, as on a handheld."""

from rollcall.coach import grading, value_table
from rollcall.coach.advice import whole
from rollcall.coach.adviser import Adviser, finish
from rollcall.coach.coach import Coach
from rollcall.coach.reasons import CERTAIN
from rollcall.coach.review import Review
from rollcall.coach.reviewing import in_full
from rollcall.errors import IllegalMove
from rollcall.play import sheet as moves
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.table import DICE
from rollcall.together import PAD, PARTY
from rollcall.words import capital, coach_reasons, coach_review, coach_why
from rollcall.words import coach as narration
from rollcall.words import verdict as judging

from .history import own_moves
from .playing import shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.advice import Choice
    from rollcall.coach.reasons import Reason
    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record

    from .visit import Data, Visit

SLICE = 40  # steps of a review for each request, between which the page stays alive
_advisers: "dict[str, Adviser]" = {}


def adviser_for(game: "Game", use: str = "advice") -> Adviser:
    if game.rules.key != STANDARD.key:
        raise IllegalMove("the coach here knows only Roll Call's rules")
    return adviser_of(use)


def adviser_of(use: str) -> Adviser:
    """A review under way can't share its coach, so each use has its own."""
    if use not in _advisers:
        _advisers[use] = Adviser(Coach(open(value_table.PATH, "rb")))
    return _advisers[use]


def _marked(dice: "tuple[int, ...]", move: str) -> "Data":
    """A move as the dice that it holds, or the line that it scores."""
    holds = ROLL_MOVES.find(move)
    return {
        "words": capital(narration.move_words(dice, move, "")),
        "held": [holds >= 0 and bool(holds >> die & 1) for die in range(DICE)],
        "line": SCORE_MOVES.index(move) if holds < 0 else None,
    }


def side_by_side(why: coach_why.Why) -> "Data":
    return {
        "dice": why.dice,
        "sides": [
            {
                "title": title,
                "move": _marked(why.dice, move),
                "chances": [
                    {"name": name, "words": coach_reasons.percent(it), "bar": it * 100 // CERTAIN}
                    for name, it in zip(why.goals, chances)
                ],
            }
            for title, move, chances in zip(why.titles, why.moves, why.chances)
        ],
        "gain": why.gain,
        "sumsTitle": coach_why.SUMS,
        "sums": coach_why.sums(why),
    }


def answer(reason: "Reason", own: bool = False) -> "Data":
    return {
        "best": _marked(reason.dice, reason.best.move),
        "note": coach_reasons.reason_notes(reason)[0],
        "said": coach_reasons.hint(reason),
        "why": side_by_side(coach_why.side_by_side(reason, own)),
    }


def helping(visit: "Visit", mode: str, at: str) -> "tuple[Game, Adviser]":
    """Call before showing the coach's view of a game in progress."""
    record = shown(visit, mode, at)
    if mode in (PARTY, PAD):
        raise IllegalMove(
            "no hints in %s" % ("pass and play" if mode == PARTY else "a scorepad game")
        )
    adviser = adviser_for(record.game)  # first, so that a refusal does not mark the game
    moves.assist(visit.session, record)
    return record.game, adviser


def hint(visit: "Visit", mode: str, at: str) -> "Data":
    game, adviser = helping(visit, mode, at)
    return answer(finish(adviser.reason(game)))


class Reviewing:
    def __init__(self, record: "Record") -> None:
        self.text = record.text()
        self.review = Review(record)
        self.percent = 0
        self._work = in_full(adviser_for(record.game, "review"), self.review)

    def advance(self) -> None:
        try:
            for _ in range(SLICE):
                self.percent = next(self._work)
        except StopIteration:
            self.percent = 100


def reviewing(visit: "Visit", record: "Record") -> Reviewing:
    if not visit.reviewing or visit.reviewing.text != record.text():
        visit.reviewing = Reviewing(record)
    return visit.reviewing


def reviewed(visit: "Visit", record: "Record") -> Review:
    """At once, however much of the work is left."""
    job = reviewing(visit, record)
    while job.percent < 100:
        job.advance()
    return job.review


def work_on_review(visit: "Visit", serial: int) -> int:
    """Does a slice, and returns the percentage. At 100, review() is immediate."""
    job = reviewing(visit, own_moves(visit, serial))
    job.advance()
    return job.percent


def verdict(visit: "Visit", serial: int, percent: int) -> "Data":
    """As far as work_on_review() has come. The page gives the `percent`, and so asks anew."""
    record = own_moves(visit, serial)
    so_far = reviewing(visit, record).review
    told: "Data" = {"marks": grading.marks(so_far), "rounds": len(record.game.sheet), "words": None}
    if so_far.done and not record.given_up:
        found = grading.graded(so_far)
        told["words"] = {
            "play": judging.play(found),
            "cost": judging.cost(found),
            "luck": judging.luck(found),
            "match": judging.match(found),
        }
    return told


def _mistake(choice: "Choice") -> "Data":
    assert choice.reason
    return {
        "moment": coach_review.moment(choice),
        "why": side_by_side(coach_why.side_by_side(choice.reason, True)),
    }


def review(visit: "Visit", serial: int) -> "Data":
    done = reviewed(visit, own_moves(visit, serial))
    rounds = zip(done.luck_by_round, done.lost_by_round, coach_review.rounds(done))
    return {
        "expected": done.expected,
        "luck": done.luck,
        "lost": done.lost - done.forfeited,
        "forfeited": done.forfeited,
        "score": done.score,
        "par": done.par,
        "rounds": [
            {"luck": whole(luck), "lost": whole(lost), "words": words}
            for luck, lost, words in rounds
        ],
        "mistakes": [_mistake(choice) for choice in done.costliest],
        "noMistakes": coach_review.NO_MISTAKES if done.lost_by_round else "No move was made.",
        "toRetry": done.to_retry,
    }
