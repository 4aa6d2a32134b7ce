"""Every move in one position, valued and ranked.

    advice.best, advice.runner_up   Options; there is no runner-up when only one move is left
    advice.options()                all the different moves, best first
    advice.cost(move)               what a move gives away; ValueError if it is not allowed
    advice.judge(move)              the same as a Choice, for the trainer and the review

A move is its character in `game.moves`. An Advice keeps nothing of the game or the coach, so it
can be taken before a move and asked afterwards.

Equal values are ranked in a fixed order, on which par depends: scoring before rolling, and lines
in sheet order; then the hold with more dice, more different faces, and lower faces. Of dice that
show the same face, the leftmost are held. Ties are judged on the coach's own rounded values.
"""

from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.lines import all_points

from .value_table import HOLD_COUNT, POINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from rollcall.sheet.game import Game
    from rollcall.sheet.lines import Rules

    from .reasons import Reason
    from .round import Round
    from .value_table import Larger

    class Position(Protocol):
        """All that the coach sees of a game."""

        sheet: list[int | None]
        total: int
        dice: tuple[int, ...]
        rolls_left: int

    class Judge(Protocol):
        """All that the trainer needs of an Advice."""

        def judge(self, __move: str) -> "Choice": ...

    class Dealt(Protocol):
        """What the words need to know of a game, as it stood before a move."""

        rules: Rules

        def pays(self) -> Sequence[int | None]: ...


_HOLDS = 31  # every mask but all five
MOVES = ROLL_MOVES[:_HOLDS] + SCORE_MOVES
_NOT_ALLOWED = -POINT


def whole(value: int) -> int:
    """A fixed-point value to the nearest point."""
    return (value + POINT // 2) // POINT


def tenths(value: int) -> int:
    """A fixed-point value to the nearest tenth of a point."""
    return (value * 5 + POINT // 4) // (POINT // 2)


def passes(cost: int) -> bool:
    """Whether a second try at a position is good enough: within 0.2 points, as they are shown."""
    return tenths(cost) <= 2


class Option:
    """A move and its expected final score. Either `holds`, a mask by position, or `line` is set."""

    def __init__(self, move: str, expected: int) -> None:
        self.move = move
        self.expected = expected
        self.holds = ROLL_MOVES.index(move) if move in ROLL_MOVES else None
        self.line = SCORE_MOVES.index(move) if move in SCORE_MOVES else None


class Choice:
    """A move that was made, beside the best one. `round` counts from 0."""

    game: "Dealt | None" = None  # as in Advice
    turn = 0  # in a review, how many moves came before it
    reason: "Reason | None" = None  # once a review has explained it

    def __init__(self, at: "Advice | Game", move: str, cost: int, best: str, expected: int) -> None:
        self.round = at.round
        self.rolls_left = at.rolls_left
        self.dice = at.dice
        self.move = move
        self.cost = cost
        self.best = best
        self.expected = expected  # the final score, had the best move been made


class Advice:
    game: "Dealt | None" = None  # only under other rules, which only a PC coaches

    def __init__(self, round: "Round", larger: "Larger", game: "Position") -> None:
        self.dice = dice = game.dice
        self.rolls_left = game.rolls_left
        sheet = game.sheet
        self.round = len(sheet) - sheet.count(None)
        self._total = game.total * POINT
        # Both are indexed as MOVES is. Flat lists keep this to a few allocations on a board.
        self._values = values = [_NOT_ALLOWED] * len(MOVES)
        self._hands = hands = bytearray(_HOLDS)

        self._score(round, sheet)
        if self.rolls_left:
            holds = round.holds[self.rolls_left - 1]
            hands[0], values[0] = HOLD_COUNT - 1, holds[-1]
            # A mask's hand is that of the mask without its last die, and one more.
            for die in range(len(dice)):
                bit = 1 << die
                with_die = larger[dice[die] - 1]
                for rest in range(min(bit, _HOLDS - bit)):
                    hands[bit + rest] = hand = with_die[hands[rest]]
                    values[bit + rest] = holds[hand]

        self.best = self._option(self._best(values))

    @property
    def runner_up(self) -> "Option | None":
        options = self.options(2)
        return options[1] if len(options) > 1 else None

    def options(self, most: int = -1) -> "list[Option]":
        left = self._values[:]
        options: "list[Option]" = []
        while len(options) != most and max(left) != _NOT_ALLOWED:
            best = self._best(left)
            options.append(self._option(best))
            left[best] = _NOT_ALLOWED
            for mask in range(_HOLDS * (best < _HOLDS)):  # and every other way to hold those faces
                if self._hands[mask] == self._hands[best]:
                    left[mask] = _NOT_ALLOWED
        return options

    def cost(self, move: str) -> int:
        index = MOVES.find(move) if len(move) == 1 else -1
        if index < 0 or self._values[index] == _NOT_ALLOWED:
            raise ValueError("%r is not a move in this position" % (move,))
        return self.best.expected - self._total - self._values[index]

    def costs(self) -> "list[int]":
        """Of each of MOVES. That of a move which is not allowed means nothing."""
        return [self.best.expected - self._total - value for value in self._values]

    def judge(self, move: str) -> Choice:
        return Choice(self, move, self.cost(move), self.best.move, self.best.expected)

    def _score(self, round: "Round", sheet: "list[int | None]") -> None:
        """Value the lines that may take the dice."""
        dice, values = self.dice, self._values
        extra = round.extra * (min(dice) == max(dice))
        paid = all_points(dice)
        for line in range(len(sheet)):
            if sheet[line] is None:
                values[_HOLDS + line] = round.score(line, paid[line]) + extra

    def _rank(self, index: int) -> int:
        """A hold's rank is its number. Lines rank below 0."""
        return self._hands[index] if index < _HOLDS else index - len(MOVES)

    def _best(self, values: "list[int]") -> int:
        value = max(values)
        best = index = values.index(value)
        for _ in range(values.count(value) - 1):
            index = values.index(value, index + 1)
            # Masks rise, so the first to hold some faces has the leftmost dice.
            if self._rank(index) < self._rank(best):
                best = index
        return best

    def _option(self, index: int) -> Option:
        return Option(MOVES[index], self._total + self._values[index])
