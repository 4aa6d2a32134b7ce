"""The chance that a game's last round brings so many more points, under any rules.

Chances are exact: they count CERTAIN to a certainty.
"""

from rollcall.sheet.game import ROLL_MOVES
from rollcall.sheet.lines import BONUS_TARGET, UPPER_LINES
from rollcall.sheet.table import DICE

from .reasons import CERTAIN
from .round import value_rerolls
from .value_table import HOLD_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Protocol

    from rollcall.sheet.lines import Rules

    from .advice import Position
    from .value_table import Larger

    class Ruled(Position, Protocol):
        rules: Rules


_NO_DICE = HOLD_COUNT - 1


class Aim:
    def __init__(self, game: "Ruled", need: int) -> None:
        """The game has one line open. Its bonus and any extra count towards `need`."""
        self._rules, self._sheet = game.rules, game.sheet
        self._upper = sum([paid or 0 for paid in game.sheet[:UPPER_LINES]])
        self._line, self._need = game.sheet.index(None), need

    def solve(self, larger: "Larger", lists: "list[list[int]]") -> "Iterator[None]":
        """It keeps all of `lists`, which are working_lists(), but the first."""
        self._larger, self._holds = larger, lists[1:]
        hands: "list[tuple[int, tuple[int, ...]]]" = [(_NO_DICE, ())]
        while hands:
            hand, dice = hands.pop()
            for face in range(dice[-1] if dice else 1, 7):
                if len(dice) < DICE - 1:
                    hands.append((larger[face - 1][hand], dice + (face,)))
                else:
                    lists[0][larger[face - 1][hand]] = self._if_scored(dice + (face,))
            yield
        yield from value_rerolls(larger, lists)

    def chance(self, game: "Ruled", move: str) -> int:
        """After a move that the game allows, and then the play that makes the most of it."""
        if move not in ROLL_MOVES:
            return self._if_scored(game.dice)
        hand = _NO_DICE
        for die, face in enumerate(game.dice):
            if ROLL_MOVES.index(move) >> die & 1:
                hand = self._larger[face - 1][hand]
        return self._holds[game.rolls_left - 1][hand]

    def best(self, game: "Ruled", moves: "Sequence[str]") -> str:
        """The first of those that have the highest chance."""
        chances = [self.chance(game, move) for move in moves]
        return moves[chances.index(max(chances))]

    def _if_scored(self, dice: "Sequence[int]") -> int:
        rules, sheet, line = self._rules, self._sheet, self._line
        paid = rules.offers(dice, sheet)[line] or 0
        if line < UPPER_LINES and self._upper < BONUS_TARGET <= self._upper + paid:
            paid += rules.bonus
        if sheet[rules.roll_call] and min(dice) == max(dice):
            paid += rules.extra
        return CERTAIN * (paid >= self._need)
