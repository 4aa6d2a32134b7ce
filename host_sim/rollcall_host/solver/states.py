"""What matters about a sheet between rounds, and where each way of scoring leads.

A state is a pair of numbers. Its `lower` has a bit for each filled lower line, as the coach's has
(see its value_table.py). Its `upper` is an index into UPPERS: which upper lines are filled, and
their total while the bonus is in doubt.

Every payment and restriction is asked of the engine's Rules. The solver takes three things as
given: an upper line pays a count of its face, only five alike can be a joker, and a joker pays an
amount that some roll pays in that line.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from rollcall.coach.value_table import SETTLED, UPPER_SETS, upper_total
from rollcall.sheet.lines import BONUS_TARGET, STANDARD, UPPER_LINES, Rules
from rollcall.sheet.table import DICE
from rollcall.sheet.variants import rules_named

from .hands import FACES, ROLLS, Array

FIVE_ALIKE = slice(-len(FACES), None)  # the rolls with the fewest faces come last


def _totals(filled: int) -> list[int]:
    totals = {0}
    for line in range(UPPER_LINES):
        if filled >> line & 1:
            totals = {total + count * (line + 1) for total in totals for count in range(DICE + 1)}
    return sorted({upper_total(filled, total) for total in totals} | {SETTLED})


UPPERS = [(filled, total) for filled in range(UPPER_SETS) for total in _totals(filled)]
UPPER_NUMBER = {upper: number for number, upper in enumerate(UPPERS)}
NEW_GAME = (0, UPPER_NUMBER[0, 0])

_UPPER_SET, _UPPER_TOTAL = np.array(UPPERS).T
_FILLED = -1


@cache
def _next_uppers(line: int, paid: int) -> list[int]:
    bit = 1 << line
    return [
        _FILLED
        if filled & bit
        else UPPER_NUMBER[filled | bit, upper_total(filled | bit, total + paid)]
        for filled, total in UPPERS
    ]


class Space:
    """The states of one set of rules, and its outcomes: a line, and what is written in it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.has_jokers = type(rules).offers is not Rules.offers
        # Roll Call has the top bit, which is doubled while that line earns extras.
        lines = sorted(range(UPPER_LINES, len(rules.lines)), key=lambda n: n == rules.roll_call)
        self._bits = {line: 1 << place for place, line in enumerate(lines)}
        top = self._bits[rules.roll_call]
        self.earns_extras = 2 * top
        self.shape = (top * (3 if rules.extra else 2), len(UPPERS))

        paid = [list(enumerate(rules.paid(roll))) for roll in ROLLS]
        self.outcomes = sorted({outcome for each in paid for outcome in each})
        self._numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}
        # [line, roll] indexes `outcomes`, leaving out jokers.
        self.roll_outcomes = np.array([[self._numbers[o] for o in each] for each in paid]).T
        # Few rolls differ within a group of lines, so the best of each is found on short arrays.
        self.groups = [
            (outcomes, rolls.reshape(-1))
            for group in (slice(0, 3), slice(3, 6), slice(6, None))
            for outcomes, rolls in [
                np.unique(self.roll_outcomes[group], axis=1, return_inverse=True)
            ]
        ]
        self._alike: dict[int, Array] = {}

    def next_lower(self, line: int, paid: int, lower: int) -> int:
        bit = self._bits[line]
        if line == self.rules.roll_call:
            return (
                _FILLED if lower >= bit else lower + (2 * bit if paid and self.rules.extra else bit)
            )
        return _FILLED if lower & bit else lower | bit

    def number_of(self, sheet: Sequence[int | None]) -> tuple[int, int]:
        """A sheet's (lower, upper)."""
        lower = filled = total = 0
        for line, paid in enumerate(sheet):
            if paid is not None and line < UPPER_LINES:
                filled, total = filled | 1 << line, total + paid
            elif paid is not None:
                lower = self.next_lower(line, paid, lower)
        return lower, UPPER_NUMBER[filled, upper_total(filled, total)]

    def rounds(self) -> list[tuple[Array, Array]]:
        """The (lower, upper) of every state in which each round can begin, first round first."""
        lowers = np.array([n.bit_count() for n in range(self.shape[0])])
        uppers = np.array([filled.bit_count() for filled, _ in UPPERS])
        played = lowers[:, None] + uppers
        return [
            np.divmod(np.flatnonzero(played == round), len(UPPERS))
            for round in range(len(self.rules.lines))
        ]

    def alike_outcomes(self, lower: Array, upper: Array) -> Array:
        """[line, face - 1, state] is the outcome of five alike, as a joker where it is one."""
        sheets, columns = np.unique(lower * UPPER_SETS + _UPPER_SET[upper], return_inverse=True)
        for sheet in sheets.tolist():
            if sheet not in self._alike:
                self._alike[sheet] = self._ask_about_alike(*divmod(sheet, UPPER_SETS))
        return np.stack([self._alike[sheet] for sheet in sheets.tolist()], 2).take(columns, 2)

    def _ask_about_alike(self, lower: int, filled: int) -> Array:
        """A line that may not take the dice repeats the outcome of one that may."""
        rules = self.rules
        sheet = [0 if filled >> line & 1 else None for line in range(UPPER_LINES)]
        for line in range(UPPER_LINES, len(rules.lines)):
            sheet.append(0 if self.next_lower(line, 0, lower) == _FILLED else None)
        if lower >= self.earns_extras:
            sheet[rules.roll_call] = rules.paid(ROLLS[-1])[rules.roll_call]
        faces = []
        for roll in ROLLS[FIVE_ALIKE]:
            allowed = {
                line: self._numbers[line, paid]
                for line, paid in enumerate(rules.offers(roll, sheet))
                if paid is not None and sheet[line] is None
            }
            other = min(allowed.values())
            faces.append([allowed.get(line, other) for line in range(len(sheet))])
        return np.array(faces, np.int16).T


@cache
def space_of(rules_key: str) -> Space:
    return Space(rules_named(rules_key))


# Roll Call's own, from which the coach's table is made.
USUAL = space_of(STANDARD.key)
SHAPE, OUTCOMES, rounds = USUAL.shape, USUAL.outcomes, USUAL.rounds


class Outcomes:
    """What each outcome is worth in each state: its points, any bonus, and the rounds after it."""

    def __init__(self, values: Array, point: int = 1, space: Space = USUAL) -> None:
        """`values` has the space's shape, counts `point` to a point, and may be filled in later."""
        self.space = space
        self._values = values.reshape(-1)
        above = [outcome for outcome in space.outcomes if outcome[0] < UPPER_LINES]
        below = space.outcomes[len(above) :]
        self._next_upper = np.array([_next_uppers(*outcome) for outcome in above])
        # Only in Roll Call does what is written below matter later, so most outcomes share a row.
        self._next_lower, self._lower_rows = np.unique(
            [[space.next_lower(*outcome, n) for n in range(space.shape[0])] for outcome in below],
            axis=0,
            return_inverse=True,
        )
        upper_paid, lower_paid = (np.array(each)[:, 1:] for each in (above, below))
        earned = (_UPPER_TOTAL < BONUS_TARGET) & (_UPPER_TOTAL + upper_paid >= BONUS_TARGET)
        # A filled line reads some other state's value, and this gain keeps it from being chosen.
        never = -10_000
        upper_gain = np.where(
            self._next_upper == _FILLED, never, upper_paid + space.rules.bonus * earned
        )
        lower_gain = np.where(self._next_lower == _FILLED, never, 0)
        self._upper_gain, self._lower_gain, self._lower_paid = (
            (points * point).astype(values.dtype) for points in (upper_gain, lower_gain, lower_paid)
        )

    def __call__(self, lower: Array, upper: Array) -> Array:
        """A row for each of the space's outcomes, with a column for each state."""
        above = self._values.take(self._next_upper.take(upper, 1) + lower * len(UPPERS))
        above += self._upper_gain.take(upper, 1)
        below = self._values.take(self._next_lower.take(lower, 1) * len(UPPERS) + upper)
        below += self._lower_gain.take(lower, 1)
        return np.concatenate((above, below.take(self._lower_rows.ravel(), 0) + self._lower_paid))
