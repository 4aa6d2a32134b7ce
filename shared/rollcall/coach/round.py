"""Solves one round, working back from the table's values for the rounds that follow it.

Values are points still to come, in lists indexed by the number of a hand: dice in no order.
The inner loops are unrolled and allocate nothing, because a Pico spends its time in them.
"""

from rollcall.sheet.lines import BONUS, BONUS_TARGET, EXTRA, ROLL_CALL, UPPER_LINES

from .value_table import (
    EARNS_EXTRAS,
    HOLD_COUNT,
    HOLDS_OF_FOUR,
    LOWER_BITS,
    POINT,
    ROLL_COUNT,
    SETTLED,
    upper_total,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .value_table import Larger, State, ValueTable
    from .workspace import Workspace

    Scores = tuple[list[list[int]], list[int], int]

# The patterns that a roll can make, as the table numbers them.
NOTHING, THREE_ALIKE, FULL_HOUSE, FOUR_ALIKE, FIVE_ALIKE, SMALL_RUN, LARGE_RUN = range(7)

_FILLED = -512 * POINT  # the value of a filled line: below any open one, whatever is added
_SLICE = 42  # hands between yields; it divides ROLL_COUNT, HOLD_COUNT and HOLDS_OF_FOUR


class Round:
    def __init__(self, state: "State", scores: "Scores") -> None:
        self.state = state
        # holds[rolls left - 1][hold] is the value of holding it and rolling.
        self.holds: "list[list[int]]" = []
        self.extra = EXTRA * POINT if state[0] & EARNS_EXTRAS else 0  # for five alike
        # upper[open line][dice of its face] has the points included, and lower[line - UPPER_LINES]
        # leaves them out. So does the last, which is for 50 in Roll Call.
        self.upper, self.lower, self.after_roll_call = scores

    def score(self, line: int, paid: int) -> int:
        """The value of writing `paid` in an open line, leaving out any extra 100."""
        if line < UPPER_LINES:
            return self.upper[line][paid // (line + 1)]
        if line == ROLL_CALL and paid:
            return paid * POINT + self.after_roll_call
        return paid * POINT + self.lower[line - UPPER_LINES]


def look_up(table: "ValueTable", state: "State") -> "Generator[None, None, Scores]":
    """What a Round needs from the table."""
    lower, filled, total = state
    uppers, lowers, after_roll_call = [], [], _FILLED
    for line in range(UPPER_LINES):
        values = []
        if not filled >> line & 1:
            after = filled | 1 << line
            last = value = -1
            for count in range(6):
                paid = count * (line + 1)
                reached = upper_total(after, total + paid)
                if reached != last:
                    last = reached
                    value = table.value(lower, after, reached)
                if total != SETTLED and total + paid >= BONUS_TARGET:
                    paid += BONUS
                values.append(value + paid * POINT)
            yield
        uppers.append(values)
    for line in range(UPPER_LINES, UPPER_LINES + len(LOWER_BITS)):
        bit = LOWER_BITS[line - UPPER_LINES]
        if lower & (bit | EARNS_EXTRAS if line == ROLL_CALL else bit):
            lowers.append(_FILLED)
            continue
        lowers.append(table.value(lower | bit, filled, total))
        if line == ROLL_CALL:
            after_roll_call = table.value(lower | EARNS_EXTRAS, filled, total)
        yield
    return uppers, lowers, after_roll_call


def work_back(
    round: Round, larger: "Larger", blocks: "Larger", lists: "list[list[int]]"
) -> "Iterator[None]":
    """Solve it, in `lists`, whatever they hold. `blocks` are the table's roll_blocks()."""
    yield from best_lines(round, larger, blocks, lists[0], 1)
    yield from value_rerolls(larger, lists)
    round.holds = lists[1:]


def value_rerolls(larger: "Larger", lists: "list[list[int]]") -> "Iterator[None]":
    """From each roll's value in the first list, find each hold's with one roll left, and two."""
    rolls, last, first = lists
    yield from _value_holds(larger, rolls, last)
    first[:] = last
    yield from _best_moves(larger, rolls, first)
    yield from _value_holds(larger, rolls, first)


def working_lists(space: "Workspace") -> "list[list[int]]":
    return [space.numbers(size) for size in (ROLL_COUNT, HOLD_COUNT, HOLD_COUNT)]


def best_lines(
    round: Round, larger: "Larger", blocks: "Larger", rolls: "list[int]", scale: int
) -> "Iterator[None]":
    """Set each roll to its value in its best line. A point counts `scale` times POINT."""
    point = POINT * scale
    three_kind, four_kind, full_house, small_run, large_run, _, chance = round.lower
    # By pattern, the best of the lines that pay a fixed sum or 0...
    fixed = [max(round.lower + [row[0] for row in round.upper if row])] * 7
    fixed[FULL_HOUSE] = max(fixed[NOTHING], full_house + 25 * point)
    fixed[FIVE_ALIKE] = max(fixed[NOTHING], round.after_roll_call + 50 * point)
    fixed[SMALL_RUN] = max(fixed[NOTHING], small_run + 30 * point)
    fixed[LARGE_RUN] = max(fixed[SMALL_RUN], large_run + 40 * point)
    # ...and of those that pay the sum of the dice, before it is added.
    summed = [chance] * 7
    summed[THREE_ALIKE] = summed[FULL_HOUSE] = max(chance, three_kind)
    summed[FOUR_ALIKE] = summed[FIVE_ALIKE] = max(chance, three_kind, four_kind)

    patterns, sums = blocks[UPPER_LINES:]
    yield
    for n in range(ROLL_COUNT):
        pattern = patterns[n]
        value = summed[pattern] + sums[n] * point
        rolls[n] = value if value > fixed[pattern] else fixed[pattern]
    # An upper line's 0 is among those and is its worst, so only rolls with its face remain.
    for line, row in enumerate(round.upper):
        if row:
            yield
            counts = blocks[line]
            for n in larger[line][:HOLDS_OF_FOUR]:
                if rolls[n] < row[counts[n]]:
                    rolls[n] = row[counts[n]]
    yield
    for n in range(-6, 0):  # five alike, which the numbering puts last
        rolls[n] += round.extra * scale


def _value_holds(larger: "Larger", rolls: "list[int]", holds: "list[int]") -> "Iterator[None]":
    """Set each hold to the mean of the six hands that one more die can make of it."""
    a, b, c, d, e, f = larger
    for start in range(0, HOLD_COUNT, _SLICE):
        v = rolls if start < HOLDS_OF_FOUR else holds
        for n in range(start, start + _SLICE):
            holds[n] = (v[a[n]] + v[b[n]] + v[c[n]] + v[d[n]] + v[e[n]] + v[f[n]]) // 6
        yield


def _best_moves(larger: "Larger", rolls: "list[int]", holds: "list[int]") -> "Iterator[None]":
    """Raise each hand to the value of the best hold within it, passed up a die at a time."""
    a, b, c, d, e, f = larger
    for start in range(HOLD_COUNT - 1, 0, -_SLICE):
        best = rolls if start < HOLDS_OF_FOUR else holds
        for n in range(start, start - _SLICE, -1):
            value = holds[n]
            if best[a[n]] < value:
                best[a[n]] = value
            if best[b[n]] < value:
                best[b[n]] = value
            if best[c[n]] < value:
                best[c[n]] = value
            if best[d[n]] < value:
                best[d[n]] = value
            if best[e[n]] < value:
                best[e[n]] = value
            if best[f[n]] < value:
                best[f[n]] = value
        yield
