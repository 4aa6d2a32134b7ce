"""Why one move is better than another, found by following best play to the end of the round.

    reasons = Reasons(coach)
    reason = yield from reasons.work(game, advice)          # against the runner-up
    reason = yield from reasons.work(game, advice, move)    # or against this move

The game's round must be solved, and stay so until the work ends or is dropped.
Chances are exact: they count CERTAIN to a certainty.

The cost of one move against another has three parts, which add up to it. They are the differences
in what this round pays on average, with any extra 100 (now); in the bonus, or the chance of it
(bonus); and in what the lines left open are worth without the bonus (later).
"""

from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import EXTRA, ROLL_CALL, UPPER_LINES, all_points

from .round import Round, best_lines
from .value_table import HOLD_COUNT, HOLDS_OF_FOUR, POINT, ROLL_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .advice import Advice, Position
    from .coach import Coach
    from .value_table import Larger

CERTAIN = 60_466_176  # 6 ** 10, as two rolls have at most ten dice
_NO_DICE = HOLD_COUNT - 1
_STOP = 255  # in place of a hold: score these dice
_STEP = POINT * 3 // 4  # a byte of these spans a Roll Call with its extra and the bonus
_AMPLE = 8  # steps of lead. More count no more, or every pair would be playing for a Roll Call
_MARKS = 16  # a value times this has room beneath it for the number of a line
_FIVE_ALIKE = ROLL_COUNT - 6  # the first such roll
_SLICE = 42  # hands between yields; it divides ROLL_COUNT, HOLD_COUNT and HOLDS_OF_FOUR


class Outlook:
    """How a round ends, after one move and then best play.

    `ends` has the chance that each line is filled, and `made` that it is filled with more than 0.
    `hopes` ranks what a hold is playing for: how far each line's endings beat the hold's average,
    weighted by their chances. Five alike that earn the extra 100 are a goal of their own, which
    `made` and `hopes` have after the last line.
    """

    def __init__(self, move: str, lines: int) -> None:
        self.move = move
        self.ends = [0] * lines
        self.made = [0] * (lines + 1)
        self.hopes = [0] * (lines + 1)
        self.leaves = [0] * lines  # where it can end in a line: the same as `later`, after that
        self.now = 0  # the points that the round pays on average, without the bonus
        self.later = 0  # what the lines left open are worth, if there were no bonus

    def add(self, line: int, paid: int, chance: int, lead: int) -> None:
        """One ending, which is worth `lead` more than the average. `now` is not yet scaled."""
        self.ends[line] += chance
        if paid:
            goal = line if paid < EXTRA else -1
            self.made[goal] += chance
            self.now += chance * paid
            if lead > 0:
                self.hopes[goal] += chance * min(lead, _AMPLE)


class Reason:
    """The best move beside another. There is no `other` when only one move is left.

    `now`, `bonus` and `later` are how much more the best move gets of each. They add up to `cost`.
    """

    def __init__(self, advice: "Advice", best: Outlook, other: "Outlook | None") -> None:
        self.dice, self.game = advice.dice, advice.game
        self.best, self.other = best, other
        self.cost = self.now = self.later = 0
        if other:
            self.cost = advice.cost(other.move)
            self.now, self.later = best.now - other.now, best.later - other.later
        self.bonus = self.cost - self.now - self.later


class Reasons:
    def __init__(self, coach: "Coach") -> None:
        self._coach = coach
        self._holds = coach.space.numbers(HOLD_COUNT)
        # For each roll: the first that ends alike. For that one: its best line, what it pays there,
        # and how many steps that is worth above the worst roll.
        make = coach.space.small_numbers
        self._firsts, self._lines, self._paid, self._steps = map(make, (ROLL_COUNT,) * 4)
        self._picks = make(ROLL_COUNT)  # each roll's best hold with one roll left
        self._worst = 0
        self._prepared: object = None  # the round and the rolls left which those are for
        self._sheet: "list[int | None]" = []
        self._later: "dict[int, int]" = {}  # what that is worth with one more line filled

    def work(
        self, game: "Position", advice: "Advice", move: str = ""
    ) -> "Generator[None, None, Reason]":
        best = yield from self.outlook(game, advice, advice.best.move)
        if move in ("", best.move):
            runner_up = advice.runner_up
            move = runner_up.move if runner_up else ""
        other = (yield from self.outlook(game, advice, move)) if move else None
        return Reason(advice, best, other)

    def outlook(
        self, game: "Position", advice: "Advice", move: str
    ) -> "Generator[None, None, Outlook]":
        coach, dice, sheet = self._coach, advice.dice, game.sheet
        outlook = Outlook(move, len(sheet))
        if move in SCORE_MOVES:
            line = SCORE_MOVES.index(move)
            paid = (advice.game.pays() if advice.game else all_points(dice))[line] or 0
            extra = coach.solved(game).extra // POINT * (min(dice) == max(dice))
            outlook.add(line, paid + extra, CERTAIN, 0)
        else:
            hold = _NO_DICE
            for die in range(len(dice)):
                if ROLL_MOVES.index(move) >> die & 1:
                    hold = coach.larger[dice[die] - 1][hold]
            yield from self._prepare(game, advice.rolls_left)
            average = coach.solved(game).holds[advice.rolls_left - 1][hold] - self._worst
            yield from self._follow(hold, advice.rolls_left, average // _STEP, outlook)

        roll_call, later = advice.game.rules.roll_call if advice.game else ROLL_CALL, 0
        for line, ends in enumerate(outlook.ends):
            # Only in Roll Call do the points matter to later rounds, since 50 there earns extras.
            made = outlook.made[line] * (line == roll_call)
            for paid, chance in ((50, made), (0, ends - made)):
                if chance:
                    outlook.leaves[line] = self._worth_after(sheet, line, paid)
                    later += chance * outlook.leaves[line]
                    yield
        outlook.now, outlook.later = outlook.now * POINT // CERTAIN, later // CERTAIN
        return outlook

    def _worth_after(self, sheet: "list[int | None]", line: int, paid: int) -> int:
        if sheet != self._sheet:
            self._sheet, self._later = sheet[:], {}
        if line + paid not in self._later:
            after = sheet[:line] + [paid] + sheet[line + 1 :]
            self._later[line + paid] = self._coach.without_bonus(after)
        return self._later[line + paid]

    def _prepare(self, game: "Position", rolls_left: int) -> "Iterator[None]":
        """Find what best play does with each roll, breaking ties as an Advice does."""
        coach, round = self._coach, self._coach.solved(game)
        if self._prepared == (round, rolls_left):
            return
        self._prepared = None
        scores, firsts = coach.spare, self._firsts
        if hasattr(round, "endings"):  # under other rules, on a PC
            firsts[:] = bytes(range(ROLL_COUNT))
            round.endings(scores, self._lines, self._paid)
        else:
            yield from _endings(round, coach, scores, firsts, self._lines, self._paid)
        self._worst = worst = min(scores)
        for roll in range(ROLL_COUNT):
            if firsts[roll] == roll:
                self._steps[roll] = min((scores[roll] - worst) // _STEP, 255)
        yield
        if rolls_left > 1:
            yield from _pick(coach.larger, round.holds[0], scores, self._holds, self._picks)
        self._prepared = round, rolls_left

    def _follow(self, hold: int, rolls_left: int, mean: int, outlook: Outlook) -> "Iterator[None]":
        """Pass a certainty from the hold, through the rolls that are left, into the lines."""
        rolls, holds, picks = self._coach.spare, self._holds, self._picks
        for chances in (rolls, holds):
            for hand in range(len(chances)):
                chances[hand] = 0
        holds[hold] = CERTAIN
        yield
        yield from _roll(self._coach.larger, holds, rolls)
        if rolls_left > 1:
            for roll in range(ROLL_COUNT):
                if rolls[roll] and picks[roll] != _STOP:
                    holds[picks[roll]] += rolls[roll]
                    rolls[roll] = 0
            yield
            yield from _roll(self._coach.larger, holds, rolls)
        firsts = self._firsts
        for roll in range(ROLL_COUNT - 1, -1, -1):
            chance = rolls[roll]
            if not chance:
                continue
            if firsts[roll] < roll:
                rolls[firsts[roll]] += chance
            else:
                outlook.add(self._lines[roll], self._paid[roll], chance, self._steps[roll] - mean)
                yield


def _pick(
    larger: "Larger",
    values: "list[int]",
    scores: "list[int]",
    within: "list[int]",
    picks: memoryview,
) -> "Iterator[None]":
    """The best hold within each hand is passed up, a die at a time."""
    for hold in range(HOLD_COUNT):
        within[hold] = hold
    for roll in range(ROLL_COUNT):
        picks[roll] = _NO_DICE
    for hold in range(_NO_DICE, -1, -1):
        pick = within[hold]
        above: "list[int] | memoryview" = picks if hold < HOLDS_OF_FOUR else within
        value = values[pick]
        for with_die in larger:
            rival = above[with_die[hold]]
            if values[rival] <= value and (pick < rival or values[rival] < value):
                above[with_die[hold]] = pick
        if not hold % _SLICE:
            yield
    for roll in range(ROLL_COUNT):
        if scores[roll] >= values[picks[roll]]:
            picks[roll] = _STOP


def _endings(
    round: Round,
    coach: "Coach",
    values: "list[int]",
    firsts: memoryview,
    lines: memoryview,
    paid: memoryview,
) -> "Iterator[None]":
    """Each roll's value in its best line, and for `firsts` that line and its pay with any extra."""
    # The round's own search is made again, of values whose lowest bits say which line they are.
    top = _MARKS - 1
    upper = [[value * _MARKS + top - line for value in row] for line, row in enumerate(round.upper)]
    lower = [value * _MARKS + top - line for line, value in enumerate(round.lower, UPPER_LINES)]
    marked = Round(round.state, (upper, lower, round.after_roll_call * _MARKS + top - ROLL_CALL))
    yield from best_lines(marked, coach.larger, coach.roll_blocks(), values, _MARKS)
    seen: "list[dict[int, int]]" = [{} for _ in range(_MARKS)]  # by line, to keep each small
    for n in range(ROLL_COUNT):
        value = values[n]
        values[n] = value // _MARKS
        firsts[n] = seen[value % _MARKS].setdefault(value, n)
        if firsts[n] == n:
            lines[n] = line = top - value % _MARKS
            extra = round.extra * (n >= _FIVE_ALIKE)
            value = values[n] - extra
            if line < UPPER_LINES:
                value = round.upper[line].index(value) * (line + 1) * POINT
            elif line == ROLL_CALL and n >= _FIVE_ALIKE:
                value -= round.after_roll_call
            else:
                value -= round.lower[line - UPPER_LINES]
            paid[n] = (value + extra) // POINT
            yield


def _roll(larger: "Larger", holds: "list[int]", rolls: "list[int]") -> "Iterator[None]":
    """Share out each hold's chance among the six hands that one more die can make of it."""
    for start in range(_NO_DICE, 0, -_SLICE):
        above = rolls if start < HOLDS_OF_FOUR else holds
        for hold in range(start, start - _SLICE, -1):
            if holds[hold]:
                share = holds[hold] // 6
                holds[hold] = 0
                for with_die in larger:
                    above[with_die[hold]] += share
        yield
