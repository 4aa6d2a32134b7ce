"""Hints, reviews and retries. The coach here knows only Roll Call's rules, as on a handheld."""

from rollcall.coach import value_table
from rollcall.coach.advice import passes, whole
from rollcall.coach.coach import Coach
from rollcall.coach.reasons import Reasons
from rollcall.coach.review import Review
from rollcall.errors import IllegalMove
from rollcall.play import sheet as moves
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.table import DICE
from rollcall.words import capital, coach_reasons, coach_review
from rollcall.words import coach as narration

from .boards import board
from .history import solo_game
from .playing import shown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.coach.advice import Advice, Choice
    from rollcall.coach.reasons import Reason
    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record

    from .visit import Data, Visit

_SLICE = 40  # steps of a review for each request, between which the page stays alive
_coaches: "dict[str, tuple[Coach, Reasons]]" = {}


def _coach(game: "Game", use: str) -> "tuple[Coach, Reasons]":
    """A review under way can't share its coach, so each use has its own."""
    if game.rules.key != STANDARD.key:
        raise IllegalMove("the coach here knows only Roll Call's rules")
    if use not in _coaches:
        coach = Coach(open(value_table.PATH, "rb"))
        _coaches[use] = coach, Reasons(coach)
    return _coaches[use]


def _advice(game: "Game") -> "Advice":
    coach = _coach(game, "advice")[0]
    for _ in coach.solve(game):
        pass
    return coach.advise(game)


def _reason(game: "Game", move: str = "") -> "Reason":
    work = _coach(game, "advice")[1].work(game, _advice(game), move)
    try:
        while True:
            next(work)
    except StopIteration as end:
        reason: Reason = end.value
        return reason


def _marked(dice: "tuple[int, ...]", move: str) -> "Data":
    """A move as the dice that it holds, or the line that it scores."""
    holds = ROLL_MOVES.find(move)
    return {
        "words": capital(narration.move_words(dice, move, "")),
        "held": [holds >= 0 and bool(holds >> die & 1) for die in range(DICE)],
        "line": SCORE_MOVES.index(move) if holds < 0 else None,
    }


def _answer(reason: "Reason") -> "Data":
    return {
        "best": _marked(reason.dice, reason.best.move),
        "note": coach_reasons.reason_notes(reason)[0],
        "said": coach_reasons.hint(reason),
        "why": coach_reasons.why(reason),
    }


def hint(visit: "Visit", mode: str, at: str) -> "Data":
    record = shown(visit, mode, at)
    _coach(record.game, "advice")  # so that a refusal does not mark the game as assisted
    moves.assist(visit.session, record)
    return _answer(_reason(record.game))


class Reviewing:
    def __init__(self, record: "Record") -> None:
        self.text = record.text()
        self.review = Review(record)
        self.percent = 0
        self._work = self._steps(*_coach(record.game, "review"))

    def _steps(self, coach: Coach, reasons: Reasons) -> "Iterator[int]":
        yield from self.review.work(coach)
        for choice in self.review.costliest:
            for _ in self.review.explain(coach, reasons, choice):
                yield 99

    def advance(self) -> None:
        try:
            for _ in range(_SLICE):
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
    job = reviewing(visit, solo_game(visit, serial))
    job.advance()
    return job.percent


def _mistake(choice: "Choice") -> "Data":
    return {
        "moment": coach_review.moment(choice),
        "dice": choice.dice,
        "yours": _marked(choice.dice, choice.move),
        "best": _marked(choice.dice, choice.best),
        "cost": narration.amount(choice.cost),
        "because": coach_reasons.because(choice.reason) if choice.reason else "",
    }


def review(visit: "Visit", serial: int) -> "Data":
    done = reviewed(visit, solo_game(visit, serial))
    rounds = zip(done.luck_by_round, done.lost_by_round, coach_review.rounds(done))
    return {
        "expected": done.expected,
        "luck": done.luck,
        "lost": done.lost,
        "forfeited": done.forfeited,
        "score": done.score,
        "par": done.par,
        "rounds": [
            {"luck": whole(luck), "lost": whole(lost), "words": words}
            for luck, lost, words in rounds
        ],
        "mistakes": [_mistake(choice) for choice in done.costliest],
        "noMistakes": coach_review.NO_MISTAKES,
        "toRetry": done.to_retry,
    }


def _before(visit: "Visit", serial: int, turn: int) -> "tuple[Game, str]":
    """A logged game as it stood before a move, and that move."""
    record = solo_game(visit, serial)
    if not 0 <= turn < len(record.game.moves):
        raise ValueError("the game has no such move")
    return record.before(turn).game, record.game.moves[turn]


def retry(visit: "Visit", serial: int, turn: int, held: "list[int]") -> "Data":
    """A position to try again, with these dice held. Nothing of a retry is saved."""
    game, played = _before(visit, serial, turn)
    if held and not game.rolls_left:
        raise IllegalMove("no rolls left")
    game.hold(*held)
    choice = _advice(game).judge(played)
    words = narration.move_words(game.dice, played, "")
    return {
        "board": board(game),
        "moment": coach_review.moment(choice),
        "played": "You chose to %s, which cost %s." % (words, narration.amount(choice.cost)),
    }


def try_move(
    visit: "Visit", serial: int, turn: int, held: "list[int]", line: "int | None"
) -> "Data":
    """Score the line or, with none, roll with these dice held."""
    game, played = _before(visit, serial, turn)
    game.hold(*held)
    if line is None and game.why_no_roll():
        raise IllegalMove(game.why_no_roll())
    cost = _advice(game).cost(ROLL_MOVES[game.holds] if line is None else SCORE_MOVES[line])
    if not passes(cost):
        return {"words": narration.warning(cost), "answer": None}
    return {"words": narration.praise(cost), "answer": _answer(_reason(game, played))}


def show_answer(visit: "Visit", serial: int, turn: int) -> "Data":
    return _answer(_reason(*_before(visit, serial, turn)))
