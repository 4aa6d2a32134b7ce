"""Moves and the trainer's remarks in words. coach_reasons.py has the hints.

A function whose name ends in `_lines` gives the same for a display: lines of at most 25 columns.
Dice are named by their faces. `hold` is the words to put before them, or "" to say "hold a 2 and
a 4", since a listener would take "hold 2 4" for buttons. Under other rules than Roll Call's,
`game` is the game before the move, or the `game` of an Advice or a Choice.
"""

from rollcall.coach.advice import tenths
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import NAMES, all_points

from . import capital
from .sheet import filling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.advice import Choice, Dealt


NO_COACH = "No coach."


def amount(value: int) -> str:
    """A fixed-point value that is not negative, to one decimal."""
    return "%d.%d" % divmod(tenths(value), 10)


def offer(dice: "tuple[int, ...]", line: int, game: "Dealt | None") -> "tuple[str, int]":
    """A line's name, and what the dice pay there."""
    if game:
        return game.rules.names[line], game.pays()[line] or 0
    return NAMES[line], all_points(dice)[line]


def move_words(
    dice: "tuple[int, ...]", move: str, hold: str = "hold", game: "Dealt | None" = None
) -> str:
    """Such as "hold 5 5", "roll all five" or "score 12 in Fours"."""
    if move in SCORE_MOVES:
        return "score " + filling(*offer(dice, SCORE_MOVES.index(move), game))
    holds = ROLL_MOVES.index(move)
    faces = [str(face) for die, face in enumerate(dice) if holds >> die & 1]
    if not faces:
        return "roll all five"
    if hold:
        return " ".join([hold] + faces)
    last = faces.pop()
    return "hold a %s and a %s" % (", a ".join(faces), last) if faces else "hold a %s" % last


def move_label(
    dice: "tuple[int, ...]", move: str, before: str = "", game: "Dealt | None" = None
) -> str:
    """For a display: a line is only named, with `before` ahead of it."""
    line = SCORE_MOVES.find(move)
    return (
        move_words(dice, move) if line < 0 else before + (game.rules.names if game else NAMES)[line]
    )


def warning(cost: int) -> str:
    """What a move that is not yet made would cost. It doesn't give the answer away."""
    return "That costs %s points" % amount(cost)


def praise(cost: int) -> str:
    """For a second try that passes."""
    return "Right! " + ("It costs only " + amount(cost) if tenths(cost) else "The best move")


def remark(choice: "Choice", hold: str = "") -> str:
    if not tenths(choice.cost):
        return "Best move."
    return "That cost %s. Best: %s." % (
        amount(choice.cost),
        move_words(choice.dice, choice.best, hold, choice.game),
    )


def remark_lines(choice: "Choice") -> "list[str]":
    """One line for the best move, or else two."""
    if not tenths(choice.cost):
        return ["Best move"]
    better = capital(move_label(choice.dice, choice.best, "score ", choice.game))
    return ["That cost %s. Best:" % amount(choice.cost), better]
