"""The exact average score of the coach as shipped: its table, its integers and its ties."""

from functools import partial

import numpy as np

from rollcall.coach.value_table import HOLD_COUNT, POINT
from rollcall.sheet.lines import EXTRA
from rollcall.sheet.table import ROLLS

from . import states
from .hands import HOLD_NUMBERS, Array
from .perfect import Progress, work_backwards
from .rounds import add_extra, best_lines, best_moves, hold_values, mean

# A key is a move's value with its place in the order of ties below it, so that the largest key
# both is the coach's move and says which move that is. Outcomes are in sheet order, and rank
# ahead of all holds.
RANKS = len(states.OUTCOMES) + HOLD_COUNT
_OUTCOME_RANKS = np.arange(len(states.OUTCOMES))
HOLD_RANKS = [len(states.OUTCOMES) + numbers for numbers in HOLD_NUMBERS]


def _keys(values: Array, ranks: Array) -> Array:
    return np.asarray(values * RANKS + (RANKS - 1 - ranks)[:, None])


def best_ranks(believed: states.Outcomes, lower: Array, upper: Array) -> list[Array]:
    """[rolls left][roll, state] is the rank of the move that the believed values choose."""
    scores = best_lines(_keys(believed(lower, upper), _OUTCOME_RANKS), lower, upper)
    keys = [add_extra(scores, lower, EXTRA * POINT * RANKS)]
    for _ in range(ROLLS - 1):
        holds = hold_values(keys[-1] // RANKS)
        keys.append(best_moves(list(map(_keys, holds, HOLD_RANKS)), scores))
    return [RANKS - 1 - each % RANKS for each in keys]


def play_round(
    believed: states.Outcomes, true: states.Outcomes, lower: Array, upper: Array
) -> Array:
    """The true value of each state, when its round is played by the believed values."""
    worth = np.empty((RANKS, len(lower)))  # the true value of each move, by rank
    worth[_OUTCOME_RANKS] = true(lower, upper)
    scores, *earlier = best_ranks(believed, lower, upper)
    truth = true_scores = add_extra(np.take_along_axis(worth, scores, 0), lower, EXTRA)
    for moves in earlier:
        for ranks, holds in zip(HOLD_RANKS, hold_values(truth), strict=True):
            worth[ranks] = holds
        truth = np.where(moves == scores, true_scores, np.take_along_axis(worth, moves, 0))
    return mean(truth)


def evaluate(believed: Array, progress: Progress | None = None) -> Array:
    """The points truly to come in each state, for a coach whose table holds `believed`."""
    values = np.zeros(states.SHAPE)
    play = partial(play_round, states.Outcomes(believed, POINT), states.Outcomes(values))
    return work_backwards(states.USUAL, values, play, progress)
