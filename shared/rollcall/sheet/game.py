"""One sheet game: the dice, the holds, the sheet and the moves that led there."""

from rollcall.errors import IllegalMove

from .lines import BONUS, BONUS_TARGET, EXTRA, LINES, NAMES, ROLL_CALL, UPPER_LINES, all_points
from .table import DICE, ROLLS, ROUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Faces(Protocol):
        def face(self, __round: int, __roll: int, __die: int) -> int: ...


# A move is one character. A roll is its holds as a base-32 digit, die 1 being the lowest bit;
# a score is its line's letter.
ROLL_MOVES = "0123456789abcdefghijklmnopqrstuv"
SCORE_MOVES = "ABCDEFGHIJKLM"

_ALL_HELD = 31


class Game:
    """Thirteen rounds on a table, which is any object with face(round, roll, die)."""

    def __init__(self, table: "Faces") -> None:
        self.table = table
        self.sheet: "list[int | None]" = [None] * len(LINES)  # None while a line is open
        self.upper = 0
        self.extras = 0
        self.total = 0
        self.moves = ""
        self.round = 0
        self.rolls_left = ROLLS - 1
        self.holds = 0  # `held` as a bit mask
        self.dice = self._deal(0, 0, 0)

    @property
    def held(self) -> "tuple[bool, ...]":
        return tuple(bool(self.holds >> die & 1) for die in range(DICE))

    @property
    def over(self) -> bool:
        return self.round == ROUNDS

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_TARGET else 0

    @property
    def earns_extra(self) -> bool:
        """Whether scoring these dice, in any line, adds the extra 100."""
        return bool(self.sheet[ROLL_CALL]) and min(self.dice) == max(self.dice) and not self.over

    def why_no_roll(self) -> str:
        """The reason that roll() would give for refusing, or "" if it would not."""
        if self.over:
            return "the game is over"
        if not self.rolls_left:
            return "no rolls left"
        if self.holds == _ALL_HELD:
            return "all dice held"
        return ""

    def toggle(self, die: int) -> None:
        """Hold the die at this position, counted from 0, or release it."""
        if self.over:
            raise IllegalMove("the game is over")
        if not isinstance(die, int) or not 0 <= die < DICE:
            raise IllegalMove("there is no die %r; positions run from 0 to 4" % (die,))
        self.holds ^= 1 << die

    def roll(self) -> None:
        """Roll the dice that are not held."""
        reason = self.why_no_roll()
        if reason:
            raise IllegalMove(reason)
        self.dice = self._deal(self.round, ROLLS - self.rolls_left, self.holds)
        self.rolls_left -= 1
        self.moves += ROLL_MOVES[self.holds]

    def score(self, line: str) -> None:
        """Fill an open line with what the dice pay there, and begin the next round."""
        if self.over:
            raise IllegalMove("the game is over")
        if line not in LINES:
            raise IllegalMove("there is no line %r" % (line,))
        index = LINES.index(line)
        if self.sheet[index] is not None:
            raise IllegalMove("%s already holds %s" % (NAMES[index], self.sheet[index]))
        last = self.round == ROUNDS - 1
        # Dealt first, so that a table which raises leaves the game whole.
        dice = self.dice if last else self._deal(self.round + 1, 0, 0)

        paid = all_points(self.dice)[index]
        if self.earns_extra:
            self.extras += EXTRA
            self.total += EXTRA
        if index < UPPER_LINES:
            if self.upper < BONUS_TARGET <= self.upper + paid:
                self.total += BONUS
            self.upper += paid
        self.sheet[index] = paid
        self.total += paid
        self.moves += SCORE_MOVES[index]
        self.round += 1
        self.rolls_left = 0 if last else ROLLS - 1
        self.holds = 0
        self.dice = dice

    def play(self, move: str) -> None:
        """Make one move, written as it is in `moves`."""
        if len(move) == 1 and move in SCORE_MOVES:
            self.score(LINES[SCORE_MOVES.index(move)])
        elif len(move) == 1 and move in ROLL_MOVES:
            before = self.holds
            self.holds = ROLL_MOVES.index(move)
            try:
                self.roll()
            except IllegalMove:
                self.holds = before
                raise
        else:
            raise IllegalMove("%r is not a move" % (move,))

    def _deal(self, round: int, roll: int, holds: int) -> "tuple[int, ...]":
        face = self.table.face
        faces = [self.dice[d] if holds >> d & 1 else face(round, roll, d) for d in range(DICE)]
        for dealt in faces:
            if not (isinstance(dealt, int) and 1 <= dealt <= 6):
                raise ValueError("the table gave the face %r; faces run from 1 to 6" % (dealt,))
        return tuple(faces)
