"""Where perfect play's points come from, by following every game forwards with its chance."""

import numpy as np

from rollcall.coach.value_table import POINT
from rollcall.sheet.lines import EXTRA, LINES

from . import states
from .evaluation import HOLD_RANKS, RANKS, best_ranks
from .hands import FACES, HANDS, LARGER, WAYS, Array
from .rounds import batches

_OUTCOMES = len(states.OUTCOMES)


def line_averages(values: Array) -> dict[str, float]:
    """By line, and for "bonus" and "extras", under Roll Call's rules. `values` are perfect.solve's.

    Equal moves are settled in the coach's order.
    """
    believed = states.Outcomes((values * POINT).round().astype(np.int64), POINT)
    following = states.Outcomes(np.arange(values.size), 0)  # each state's value is its number
    gains = states.Outcomes(np.zeros(states.SHAPE))
    lines, paid = np.array(states.OUTCOMES).T

    reached = np.zeros(states.SHAPE)
    reached[states.NEW_GAME] = 1
    written, gained, extras = np.zeros(_OUTCOMES), 0.0, 0.0
    for lowers, uppers in states.rounds():
        seen = reached[lowers, uppers] > 0
        lowers, uppers = lowers[seen], uppers[seen]
        for batch in batches(len(lowers)):
            lower, upper = lowers[batch], uppers[batch]
            moves = best_ranks(believed, lower, upper)
            ends, alike = _follow(moves, reached[lower, upper])
            written += ends.sum(axis=1)
            gained += (ends * gains(lower, upper)).sum()
            extras += EXTRA * alike[lower >= states.USUAL.earns_extras].sum()
            np.add.at(reached.reshape(-1), following(lower, upper)[ends > 0], ends[ends > 0])
    by_line = np.bincount(lines, written * paid)
    averages = dict(zip(LINES, by_line.tolist(), strict=True))
    return averages | {"bonus": float(gained - by_line.sum()), "extras": float(extras)}


def _roll(made: Array) -> Array:
    """From the chance of each move, by rank, the chance of each roll that its holds lead to."""
    hands = np.zeros((1, made.shape[1]))
    for size, ranks in enumerate(HOLD_RANKS):
        share = (hands + made[ranks]) / len(FACES)
        hands = np.zeros((len(HANDS[size + 1]), made.shape[1]))
        for with_die in LARGER[size]:
            hands[with_die] += share
    return hands


def _follow(moves: list[Array], reached: Array) -> tuple[Array, Array]:
    """For each state, the chance of each outcome, and of scoring five alike."""
    count = len(reached)
    ends, alike = np.zeros((_OUTCOMES, count)), np.zeros(count)
    rolls = np.outer(WAYS / WAYS.sum(), reached)
    for ranks in reversed(moves):
        cells = ranks * count + np.arange(count)
        made = np.bincount(cells.ravel(), rolls.ravel(), RANKS * count).reshape(RANKS, count)
        ends += made[:_OUTCOMES]
        alike += (rolls * (ranks < _OUTCOMES))[states.FIVE_ALIKE].sum(axis=0)
        rolls = _roll(made)
    return ends, alike
