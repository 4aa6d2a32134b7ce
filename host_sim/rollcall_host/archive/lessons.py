"""A sheet game's review as plain values, which the report and `rollcall review` both show."""

from typing import NamedTuple

from rollcall.coach.advice import Choice, whole
from rollcall.coach.habits import habit_of, held
from rollcall.coach.review import Review
from rollcall.sheet.game import SCORE_MOVES, Game
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.record import Record
from rollcall.words.coach import move_words
from rollcall.words.coach_reasons import because
from rollcall.words.coach_review import moment

from .. import coaching


class Move(NamedTuple):
    words: str
    held: tuple[bool, ...] | None  # None if it scores


class Mistake(NamedTuple):
    """A costly move: one that a retry would offer."""

    moment: str
    dice: tuple[int, ...]
    made: Move
    best: Move
    cost: int  # in POINTs
    reason: str
    habit: int | None  # only under Roll Call's rules
    sheet: tuple[int | None, ...]  # before the move


class Round(NamedTuple):
    line: str  # "" if the game was given up in it
    points: int
    luck: int  # whole points, as is `lost`
    lost: int


class Lesson(NamedTuple):
    """The first six are as in Review."""

    score: int
    expected: int
    luck: int
    lost: int
    forfeited: int
    par: int
    rounds: list[Round]
    mistakes: list[Mistake]  # the costliest first


def lesson_of(record: Record, review: Review) -> Lesson:
    choices = review.choices
    for explained in review.costliest:
        choices[explained.turn].reason = explained.reason
    costly = {turn: choices[turn] for turn in review.to_retry}
    coaching.explain(review, [costly[turn] for turn in sorted(costly) if not costly[turn].reason])

    game, mistakes, filled = Game(record.table, record.game.rules), {}, []
    for choice in choices:
        if choice.turn in costly:
            mistakes[choice.turn] = _mistake(game, choice)
        game.play(choice.move)
        if (line := SCORE_MOVES.find(choice.move)) >= 0:
            filled.append((game.rules.names[line], game.sheet[line] or 0))
    figures = zip([*filled, ("", 0)], review.luck_by_round, review.lost_by_round, strict=False)
    return Lesson(
        *(review.score, review.expected, review.luck, review.lost, review.forfeited, review.par),
        [Round(*line, whole(luck), whole(lost)) for line, luck, lost in figures],
        [mistakes[turn] for turn in costly],
    )


def _mistake(game: Game, choice: Choice) -> Mistake:
    assert choice.reason
    made, best = (
        Move(move_words(game.dice, move, game=game), held(game.dice, move))
        for move in (choice.move, choice.best)
    )
    return Mistake(
        moment(choice),
        game.dice,
        made,
        best,
        choice.cost,
        because(choice.reason),
        habit_of(game, choice.reason) if game.rules.key == STANDARD.key else None,
        tuple(game.sheet),
    )
