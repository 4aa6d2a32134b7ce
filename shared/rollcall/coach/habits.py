"""Sorts costly moves into habits, by how each differs from the best move.

A habit's meaning, in words/habits.py, is true of every move that habit_of() puts under it. A move
has one habit at most, and none if it differs in no way that a few words can tell.
"""

from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import CHANCE, LINES
from rollcall.sheet.table import DICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.game import Game

    from .reasons import Outlook, Reason

(
    STOPS_EARLY,
    ROLLS_ON,
    SPENDS_CHANCE,
    HOARDS_CHANCE,
    WRONG_ZERO,
    NEEDLESS_ZERO,
    FEARS_ZERO,
    NEGLECTS_BONUS,
    GRABS_POINTS,
    PASSES_POINTS,
    EASY_LINE_FIRST,
    CHASES_RUNS,
    BREAKS_RUNS,
    TWO_PAIRS,
    SPARE_DICE,
    HOLDS_TOO_FEW,
    FILLED_NUMBER,
    LOW_NUMBER,
    HIGH_NUMBER,
) = range(1, 20)

_RUNS = LINES.index("small_run"), LINES.index("large_run")


def held(dice: "tuple[int, ...]", move: str) -> "tuple[bool, ...] | None":
    """For each die, whether the move holds it. None if the move scores."""
    if move in SCORE_MOVES:
        return None
    return tuple([bool(ROLL_MOVES.index(move) >> die & 1) for die in range(len(dice))])


def habit_of(game: "Game", reason: "Reason") -> "int | None":
    """Of a costly move under Roll Call's rules: the reason's other move, in the game before it."""
    assert reason.other
    scores, should_score = reason.other.move in SCORE_MOVES, reason.best.move in SCORE_MOVES
    if scores != should_score:
        return STOPS_EARLY if scores else ROLLS_ON
    if scores:
        return _of_a_line(game, reason, reason.other)
    return _of_a_hold(game, reason, reason.other)


def _of_a_line(game: "Game", reason: "Reason", made: "Outlook") -> int:
    line, best = SCORE_MOVES.index(made.move), SCORE_MOVES.index(reason.best.move)
    paid, better = game.pays()[line] or 0, game.pays()[best] or 0
    if line == CHANCE:
        return SPENDS_CHANCE
    if not paid:
        return NEEDLESS_ZERO if better else WRONG_ZERO
    if best == CHANCE:
        return HOARDS_CHANCE
    if not better:
        return FEARS_ZERO
    if _mostly_bonus(reason):
        return NEGLECTS_BONUS
    if paid == better:
        return EASY_LINE_FIRST
    return GRABS_POINTS if paid > better else PASSES_POINTS


def _of_a_hold(game: "Game", reason: "Reason", made: "Outlook") -> "int | None":
    kept, best = _faces(game, made.move), _faces(game, reason.best.move)
    for_run, best_for_run = _is_for_a_run(kept, made), _is_for_a_run(best, reason.best)
    if [kept.count(face) for face in kept] == [2] * 4:
        return TWO_PAIRS
    if for_run and _goal(reason.best) not in _RUNS:
        return CHASES_RUNS
    if best and _is_part_of(best, kept):
        return SPARE_DICE
    if best_for_run and not for_run:
        return BREAKS_RUNS
    if _is_part_of(kept, best):
        return HOLDS_TOO_FEW
    if len(set(kept)) == len(set(best)) == 1:
        face, better = kept[0], best[0]
        if game.sheet[face - 1] is not None and game.sheet[better - 1] is None:
            return FILLED_NUMBER
        return LOW_NUMBER if face < better else HIGH_NUMBER
    return NEGLECTS_BONUS if _mostly_bonus(reason) else None


def _faces(game: "Game", move: str) -> "list[int]":
    return [face for face, kept in zip(game.dice, held(game.dice, move) or ()) if kept]


def _is_part_of(some: "list[int]", more: "list[int]") -> bool:
    return len(some) < len(more) and all(some.count(face) <= more.count(face) for face in some)


def _goal(outlook: "Outlook") -> int:
    """The line that the coach names first among a hold's chances."""
    return max(range(len(outlook.made)), key=lambda n: (outlook.hopes[n], outlook.made[n]))


def _is_for_a_run(faces: "list[int]", outlook: "Outlook") -> bool:
    fits = len(set(faces)) == len(faces) > 1 and max(faces) - min(faces) < DICE
    return fits and _goal(outlook) in _RUNS


def _mostly_bonus(reason: "Reason") -> bool:
    return reason.bonus > max(reason.now, reason.later)
