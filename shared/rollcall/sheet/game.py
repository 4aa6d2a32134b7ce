"""One sheet game: the dice, the holds, the sheet and the moves that led there."""

from rollcall.errors import IllegalMove

from .lines import BONUS_TARGET, UPPER_LINES
from .table import ALL_DICE, DICE, ROLLS, DiceTable
from .variants import rules_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from .lines import Rules

    class Faces(Protocol):
        def face(self, __round: int, __roll: int, __die: int) -> int: ...


# A move is one character. A roll is its holds as a base-32 digit, die 1 being the lowest bit;
# a score is its line's letter.
ROLL_MOVES = "0123456789abcdefghijklmnopqrstuv"
SCORE_MOVES = "ABCDEFGHIJKLMNO"
FIRST_SCORE, LAST_SCORE = 65, 79  # their codes


def digit(code: int) -> int:
    """Where the character with this code is in ROLL_MOVES, or -1.

    Long texts are read as bytes, since a board searches all its names for each string it makes.
    """
    return code - 87 if 96 < code < 119 else code - 48 if 47 < code < 58 else -1


def codes_of(moves: str) -> bytes:
    return moves.encode("utf-8", "replace")


class Game:
    """A round for each line, on a table, which is any object with face(round, roll, die)."""

    def __init__(self, table: "Faces", rules: "str | Rules" = "rollcall") -> None:
        self.table = table
        self.rules = rules_named(rules)
        self.sheet: "list[int | None]" = [None] * len(self.rules.lines)  # None while a line is open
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
        return self.round == len(self.sheet)

    @property
    def open_lines(self) -> "tuple[str, ...]":
        """The lines that may be scored now."""
        return tuple([self.rules.lines[line] for line in self.choices()])

    @property
    def bonus(self) -> int:
        return self.rules.bonus if self.upper >= BONUS_TARGET else 0

    @property
    def earns_extra(self) -> bool:
        """Whether scoring these dice, in any line, adds the extra 100."""
        alike = self.sheet[self.rules.roll_call] and min(self.dice) == max(self.dice)
        return bool(alike and self.rules.extra) and not self.over

    def pays(self) -> "Sequence[int | None]":
        """What the dice would pay in each open line, or None in one that may not take them."""
        return self.rules.offers(self.dice, self.sheet)

    def choices(self) -> "list[int]":
        """The indexes of `open_lines`."""
        pays, sheet = self.pays(), self.sheet
        return [n for n in range(len(sheet)) if sheet[n] is None and pays[n] is not None]

    def why_no_roll(self) -> str:
        """The reason that roll() would give for refusing, or "" if it would not."""
        if self.over:
            return "the game is over"
        if not self.rolls_left:
            return "no rolls left"
        if self.holds == ALL_DICE:
            return "all dice held"
        return ""

    def toggle(self, die: int) -> None:
        """Hold the die at this position, counted from 0, or release it."""
        self.holds ^= self._mask((die,))

    def hold(self, *dice: int) -> None:
        """Hold the dice at these positions, and release the others."""
        self.holds = self._mask(dice)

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
        rules = self.rules
        if line not in rules.lines:
            raise IllegalMove("there is no line %r" % (line,))
        index = rules.lines.index(line)
        if self.sheet[index] is not None:
            raise IllegalMove("%s already holds %s" % (rules.names[index], self.sheet[index]))
        paid = self.pays()[index]
        if paid is None:
            allowed = " or ".join([rules.names[other] for other in self.choices()])
            raise IllegalMove("that joker must go in " + allowed)
        last = self.round == len(self.sheet) - 1
        # Dealt first, so that a table which raises leaves the game whole.
        dice = self.dice if last else self._deal(self.round + 1, 0, 0)
        self._fill(index, paid)
        self.moves += SCORE_MOVES[index]
        self.rolls_left = 0 if last else ROLLS - 1
        self.holds = 0
        self.dice = dice

    def play(self, move: str) -> None:
        """Make one move, written as it is in `moves`."""
        if len(move) == 1 and move in SCORE_MOVES[: len(self.sheet)]:
            self.score(self.rules.lines[SCORE_MOVES.index(move)])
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

    def replay(self, moves: str) -> None:
        """Make a new game's moves, as play() would one by one, but more quickly."""
        if type(self.table) is DiceTable:  # a subclass may have faces of its own
            self.replay_turns(codes_of(moves), self.table.dice_after)
        for move in moves[len(self.moves) :]:
            self.play(move)

    def replay_turns(
        self, codes: "bytes | bytearray", dice_after: "Callable[[int, int, int], Sequence[int]]"
    ) -> None:
        """Make a new game's moves to the end of the last whole turn before any illegal one."""
        sheet = self.sheet
        done = rolls = holds = 0
        for code in codes:
            line = code - FIRST_SCORE
            if 0 <= line < len(sheet) and sheet[line] is None:
                dice = dice_after(self.round, rolls, holds)
                paid = self.rules.offers(dice, sheet)[line]
                if paid is None:
                    break
                self.dice = tuple(dice)
                self._fill(line, paid)
                done += rolls + 1
                rolls = holds = 0
            else:
                held = digit(code)
                if rolls == ROLLS - 1 or not 0 <= held < ALL_DICE:
                    break
                rolls += 1
                holds = holds << DICE | held
        self.moves = codes[:done].decode()
        if self.over:
            self.rolls_left = 0
        elif done:
            self.dice = self._deal(self.round, 0, 0)

    def undone(self) -> "Game":
        """This game as it was before its last move."""
        # Playing the other moves again can't forget a bonus or an extra, as subtracting could.
        game = Game(self.table, self.rules)
        game.replay(self.moves[:-1])
        if self.moves[-1] in ROLL_MOVES:
            game.holds = ROLL_MOVES.index(self.moves[-1])
        return game

    def held_text(self) -> str:
        """How a record in progress ends: the dice that are held, if any."""
        return "." + ROLL_MOVES[self.holds] if self.holds else ""

    def _mask(self, dice: "tuple[int, ...]") -> int:
        if self.over:
            raise IllegalMove("the game is over")
        mask = 0
        for die in dice:
            if not isinstance(die, int) or not 0 <= die < DICE:
                raise IllegalMove("there is no die %r; positions run from 0 to 4" % (die,))
            if mask >> die & 1:  # most likely faces were given
                raise IllegalMove("die %d is named twice; give positions, not faces" % die)
            mask |= 1 << die
        return mask

    def _fill(self, line: int, paid: int) -> None:
        rules = self.rules
        if self.earns_extra:
            self.extras += rules.extra
            self.total += rules.extra
        if line < UPPER_LINES:
            if self.upper < BONUS_TARGET <= self.upper + paid:
                self.total += rules.bonus
            self.upper += paid
        self.sheet[line] = paid
        self.total += paid
        self.round += 1

    def _deal(self, round: int, roll: int, holds: int) -> "tuple[int, ...]":
        table = self.table
        faces = table.dice_after(round, roll, 0) if type(table) is DiceTable else [0] * DICE
        for die in range(DICE):
            if holds >> die & 1:
                faces[die] = self.dice[die]
            elif not faces[die]:
                faces[die] = face = table.face(round, roll, die)
                if not (isinstance(face, int) and 1 <= face <= 6):
                    raise ValueError("the table gave the face %r; faces run from 1 to 6" % (face,))
        return tuple(faces)
