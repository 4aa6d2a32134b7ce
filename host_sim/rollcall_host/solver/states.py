"""What matters about a sheet between rounds, and where each way of scoring leads.

A state is a pair of numbers. Its `lower` is the coach's (see its value_table.py). Its `upper`
is an index into UPPERS: which upper lines are filled, and their total while the bonus is in doubt.
"""

import numpy as np

from rollcall.coach.value_table import (
    LOWER_BITS,
    LOWERS,
    SETTLED,
    UPPER_SETS,
    state_of,
    upper_total,
)
from rollcall.sheet.lines import BONUS, BONUS_TARGET, LINES, ROLL_CALL, UPPER_LINES, all_points
from rollcall.sheet.table import DICE

from .hands import ROLLS, Array


def _totals(filled: int) -> list[int]:
    totals = {0}
    for line in range(UPPER_LINES):
        if filled >> line & 1:
            totals = {total + count * (line + 1) for total in totals for count in range(DICE + 1)}
    return sorted({upper_total(filled, total) for total in totals} | {SETTLED})


UPPERS = [(filled, total) for filled in range(UPPER_SETS) for total in _totals(filled)]
UPPER_NUMBER = {upper: number for number, upper in enumerate(UPPERS)}
SHAPE = (LOWERS, len(UPPERS))
NEW_GAME = (0, UPPER_NUMBER[0, 0])

# An outcome is a line and what is written in it. ROLL_OUTCOMES[line, roll] indexes OUTCOMES.
_PAID = [list(enumerate(all_points(roll))) for roll in ROLLS]
OUTCOMES = sorted({outcome for paid in _PAID for outcome in paid})
ROLL_OUTCOMES = np.array([[OUTCOMES.index(outcome) for outcome in paid] for paid in _PAID]).T

_FILLED = -1


def _next_upper(line: int, paid: int, filled: int, total: int) -> int:
    if filled >> line & 1:
        return _FILLED
    filled |= 1 << line
    return UPPER_NUMBER[filled, upper_total(filled, total + paid)]


def _next_lower(line: int, paid: int, lower: int) -> int:
    bit = LOWER_BITS[line - UPPER_LINES]
    if line == ROLL_CALL:
        return _FILLED if lower >= bit else lower + (2 * bit if paid else bit)
    return _FILLED if lower & bit else lower | bit


_UPPER_OUTCOMES = [outcome for outcome in OUTCOMES if outcome[0] < UPPER_LINES]
_LOWER_OUTCOMES = OUTCOMES[len(_UPPER_OUTCOMES) :]
_NEXT_UPPER = np.array([[_next_upper(*o, *upper) for upper in UPPERS] for o in _UPPER_OUTCOMES])
# Only in Roll Call does what is written in a lower line matter later, so most outcomes share a row.
_NEXT_LOWER, _LOWER_ROWS = np.unique(
    [[_next_lower(*o, n) for n in range(LOWERS)] for o in _LOWER_OUTCOMES],
    axis=0,
    return_inverse=True,
)
_UPPER_GAIN = np.array(
    [
        [paid + BONUS * (total < BONUS_TARGET <= total + paid) for _, total in UPPERS]
        for _, paid in _UPPER_OUTCOMES
    ]
)
_LOWER_PAID = np.array([[paid] for _, paid in _LOWER_OUTCOMES])


def number_of(sheet: list[int | None]) -> tuple[int, int]:
    """A sheet's (lower, upper)."""
    lower, filled, total = state_of(sheet)
    return lower, UPPER_NUMBER[filled, total]


def rounds() -> list[tuple[Array, Array]]:
    """The (lower, upper) of every state in which each round can begin, first round first."""
    lowers = np.array([n.bit_count() for n in range(LOWERS)])
    uppers = np.array([filled.bit_count() for filled, _ in UPPERS])
    played = lowers[:, None] + uppers
    return [np.divmod(np.flatnonzero(played == round), len(UPPERS)) for round in range(len(LINES))]


class Outcomes:
    """What each outcome is worth in each state: its points, any bonus, and the rounds after it."""

    def __init__(self, values: Array, point: int = 1) -> None:
        """`values` has SHAPE, counts `point` to a point, and may be filled in later."""
        self._values = values.reshape(-1)
        # A filled line reads some other state's value, and this gain keeps it from being chosen.
        never = -10_000
        upper_gain = np.where(_NEXT_UPPER == _FILLED, never, _UPPER_GAIN)
        lower_gain = np.where(_NEXT_LOWER == _FILLED, never, 0)
        self._upper_gain, self._lower_gain, self._lower_paid = (
            (points * point).astype(values.dtype)
            for points in (upper_gain, lower_gain, _LOWER_PAID)
        )

    def __call__(self, lower: Array, upper: Array) -> Array:
        """A row for each of OUTCOMES, with a column for each state."""
        above = self._values.take(_NEXT_UPPER.take(upper, 1) + lower * len(UPPERS))
        above += self._upper_gain.take(upper, 1)
        below = self._values.take(_NEXT_LOWER.take(lower, 1) * len(UPPERS) + upper)
        below += self._lower_gain.take(lower, 1)
        return np.concatenate((above, below.take(_LOWER_ROWS.ravel(), 0) + self._lower_paid))
