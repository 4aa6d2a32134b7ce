"""Why one move is better than another, found by following best play to the end of the round.

    reasons = Reasons(coach)
    reason = yield from reasons.work(game, advice)          # against the runner-up
    reason = yield from reasons.work(game, advice, move)    # or against this move

The game's round must be solved, and stay so until the work ends or is dropped.
Chances are exact: they count CERTAIN to a certainty.
"""

from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import EXTRA, ROLL_CALL, UPPER_LINES, all_points

from .round import Round
from .value_table import HOLD_COUNT, HOLDS_OF_FOUR, POINT, ROLL_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .advice import Advice, Position
    from .coach import Coach

CERTAIN = 60_466_176  # 6 ** 10, as two rolls have at most ten dice
_NO_DICE = HOLD_COUNT - 1
_STOP = 255  # in place of a hold: score these dice
_STEP = POINT * 3 // 4  # a byte of these spans a Roll Call with its extra and the bonus
_AMPLE = 8  # steps of lead. More count no more, or every pair would be playing for a Roll Call
_MARKS = 16  # a value times this has room beneath it for the number of a line
_FIVE_ALIKE = ROLL_COUNT - 6  # the first such roll
_SLICE = 21  # hands between yields; it divides ROLL_COUNT, HOLD_COUNT and HOLDS_OF_FOUR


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
        self._holds = [0] * HOLD_COUNT
        # For each roll: its best line, what it pays there, how many steps that is worth above the
        # worst roll, and its best hold with one roll left.
        self._lines, self._paid, self._steps, self._picks = map(bytearray, (ROLL_COUNT,) * 4)
        self._worst = 0
        self._round: object = None  # which those are for
        self._sheet: "list[int | None]" = []
        self._later: "dict[int, int]" = {}  # what that is worth with one more line filled

    def work(
        self, game: "Position", advice: "Advice", move: str = ""
    ) -> "Generator[None, None, Reason]":
        best = yield from self.outlook(game, advice, advice.best.move)
        if move in ("", best.move):
            move = advice.runner_up.move if advice.runner_up else ""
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
            yield from self._prepare(game)
            average = coach.solved(game).holds[advice.rolls_left - 1][hold] - self._worst
            yield from self._follow(hold, advice.rolls_left, average // _STEP, outlook)

        roll_call, later = advice.game.rules.roll_call if advice.game else ROLL_CALL, 0
        for line, ends in enumerate(outlook.ends):
            # Only in Roll Call do the points matter to later rounds, since 50 there earns extras.
            made = outlook.made[line] * (line == roll_call)
            for paid, chance in ((50, made), (0, ends - made)):
                if chance:
                    later += chance * self._worth_after(sheet, line, paid)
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

    def _prepare(self, game: "Position") -> "Iterator[None]":
        """Find what best play does with each roll, breaking ties as an Advice does."""
        coach, round = self._coach, self._coach.solved(game)
        if self._round is round:
            return
        self._round = None
        scores, values, picks = coach.spare, round.holds[0], self._picks
        if isinstance(round, Round):
            yield from _endings(round, coach.table.rolls(), scores, self._lines, self._paid)
        else:  # under other rules, on a PC
            round.endings(scores, self._lines, self._paid)

        # The best hold within each hand is passed up, a die at a time.
        within, larger = bytearray(range(HOLD_COUNT)), coach.larger
        picks[:] = bytes((_NO_DICE,)) * ROLL_COUNT
        for hold in range(_NO_DICE, -1, -1):
            pick, above = within[hold], picks if hold < HOLDS_OF_FOUR else within
            value = values[pick]
            for with_die in larger:
                rival = above[with_die[hold]]
                if values[rival] <= value and (pick < rival or values[rival] < value):
                    above[with_die[hold]] = pick
            if not hold % _SLICE:
                yield
        self._worst = worst = min(scores)
        for roll, score in enumerate(scores):
            self._steps[roll] = min((score - worst) // _STEP, 255)
            if score >= values[picks[roll]]:
                picks[roll] = _STOP
            if not roll % (3 * _SLICE):
                yield
        self._round = round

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
        for start in range(0, ROLL_COUNT, 2 * _SLICE):
            for roll in range(start, start + 2 * _SLICE):
                if rolls[roll]:
                    lead = self._steps[roll] - mean
                    outlook.add(self._lines[roll], self._paid[roll], rolls[roll], lead)
            yield


def _endings(
    round: Round, facts: "list[bytes]", values: "list[int]", lines: bytearray, paid: bytearray
) -> "Iterator[None]":
    """For each roll: its value in its best line, that line, and what it pays with any extra."""
    # The round's own search is made again, of values whose lowest bits say which line they are.
    marked, top = Round(round.state), _MARKS - 1
    for line, row in enumerate(round.upper):
        marked.upper.append([value * _MARKS + top - line for value in row])
    for line, value in enumerate(round.lower, UPPER_LINES):
        marked.lower.append(value * _MARKS + top - line)
    marked.after_roll_call = round.after_roll_call * _MARKS + top - ROLL_CALL
    yield from marked.best_lines(facts, values, _MARKS)
    for start in range(0, ROLL_COUNT, 2 * _SLICE):
        for n in range(start, start + 2 * _SLICE):
            lines[n] = line = top - values[n] % _MARKS
            values[n] = value = values[n] // _MARKS
            if line < UPPER_LINES:
                paid[n] = facts[line][n] * (line + 1) + (n >= _FIVE_ALIKE) * round.extra // POINT
            elif line == ROLL_CALL and n >= _FIVE_ALIKE:
                paid[n] = (value - round.after_roll_call) // POINT
            else:
                paid[n] = (value - round.lower[line - UPPER_LINES]) // POINT
        yield


def _roll(larger: "list[bytes]", holds: "list[int]", rolls: "list[int]") -> "Iterator[None]":
    """Share out each hold's chance among the six hands that one more die can make of it."""
    for start in range(_NO_DICE, 0, -2 * _SLICE):
        above = rolls if start < HOLDS_OF_FOUR else holds
        for hold in range(start, start - 2 * _SLICE, -1):
            if holds[hold]:
                share, holds[hold] = holds[hold] // 6, 0
                for with_die in larger:
                    above[with_die[hold]] += share
        yield
