"""The coach under rules other than Roll Call's.

The solver values each round. Ranking the moves and reviewing a game are the board's own code.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from rollcall.coach.advice import Advice, Choice
from rollcall.coach.review import Review
from rollcall.coach.value_table import POINT, SETTLED
from rollcall.coach.workspace import Workspace
from rollcall.sheet.game import SCORE_MOVES, Game
from rollcall.sheet.lines import Rules
from rollcall.sheet.table import ROLLS

from . import solutions, states
from .hands import COACH_LARGER
from .hands import ROLLS as ALL_ROLLS
from .rounds import add_extra, best_lines, best_moves, hold_values

if TYPE_CHECKING:
    from rollcall.coach.advice import Position

_LARGER = [bytes(row.tolist()) for row in COACH_LARGER]


@dataclass
class _Dealt:
    """What the dice would have paid, kept for the words after the game has moved on."""

    rules: Rules
    offers: tuple[int | None, ...]

    @classmethod
    def of(cls, rules: Rules, game: "Position") -> "_Dealt":
        return cls(rules, tuple(rules.offers(game.dice, game.sheet)))

    def pays(self) -> Sequence[int | None]:
        return self.offers


class Solution:
    """Stands where the board has its ValueTable. The rules are solved now if they never were."""

    def __init__(self, rules: Rules) -> None:
        self.space = states.space_of(rules.key)
        values = np.frombuffer(solutions.values_of(rules), solutions.VALUE_TYPE)
        self._values = values.reshape(self.space.shape)

    @cached_property
    def outcomes(self) -> states.Outcomes:
        return states.Outcomes(self._values, POINT, self.space)

    def value(self, lower: int, filled: int, total: int) -> int:
        return int(self._values[lower, states.UPPER_NUMBER[filled, total]])

    def to_come(self, sheet: Sequence[int | None]) -> int:
        return int(self._values[self.space.number_of(sheet)])


class _Round:
    """Has what an Advice and Reasons read of the board's Round."""

    def __init__(self, solution: Solution, sheet: Sequence[int | None]) -> None:
        space = solution.space
        self.state = state = space.number_of(sheet)
        self._rules, self._sheet = space.rules, tuple(sheet)
        lower, upper = (np.array([number]) for number in state)
        worth = solution.outcomes(lower, upper)
        self.worth = dict(zip(space.outcomes, worth[:, 0].tolist(), strict=True))
        plain = best_lines(worth, lower, upper, space)
        rolls = scores = add_extra(plain, lower, space.rules.extra * POINT, space)
        self.extra = space.rules.extra * POINT * (state[0] >= space.earns_extras)
        self.holds: list[list[int]] = []
        for _ in range(ROLLS - 1):
            holds = hold_values(rolls)
            rolls = best_moves(holds, scores)
            self.holds.append(np.concatenate(holds[::-1])[:, 0].tolist())

    def lines_for(self, dice: Sequence[int]) -> Iterator[tuple[int, int, int]]:
        """Each line that may take the dice, its value, and what it pays, both with any extra."""
        extra = self.extra * (min(dice) == max(dice))
        for line, paid in enumerate(self._rules.offers(dice, self._sheet)):
            if paid is not None and self._sheet[line] is None:
                yield line, self.worth[line, paid] + extra, paid + extra // POINT

    def endings(self, values: list[int], lines: bytearray, paid: bytearray) -> None:
        for n, roll in enumerate(ALL_ROLLS):
            lines[n], values[n], paid[n] = max(self.lines_for(roll), key=lambda end: end[1])


class _Advice(Advice):
    game: _Dealt

    def __init__(self, round: Any, rules: Rules, game: "Position") -> None:
        self.game = _Dealt.of(rules, game)
        super().__init__(round, _LARGER, game)

    def judge(self, move: str) -> Choice:
        choice = super().judge(move)
        choice.game = self.game
        return choice

    def _score(self, round: Any, sheet: list[int | None]) -> None:
        for line, value, _ in round.lines_for(self.dice):
            self._values[line - len(SCORE_MOVES)] = value


class OtherCoach:
    """Is used as the board's Coach is."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.table = Solution(rules)
        self.larger, self.spare, self.space = _LARGER, [0] * len(ALL_ROLLS), Workspace()
        self._round: _Round | None = None

    def solve(self, game: "Position") -> Iterator[None]:
        """There are no steps: solved() is quick enough to solve the round itself."""
        return iter(())

    def solved(self, game: "Position") -> _Round:
        if None not in game.sheet:
            raise ValueError("the game is over")
        if self._round is None or self._round.state != self.table.space.number_of(game.sheet):
            self._round = _Round(self.table, game.sheet)
        return self._round

    def advise(self, game: "Position") -> Advice:
        return _Advice(self.solved(game), self.rules, game)

    def without_bonus(self, sheet: Sequence[int | None]) -> int:
        lower, upper = self.table.space.number_of(sheet)
        return self.table.value(lower, states.UPPERS[upper][0], SETTLED)


class OtherReview(Review):
    @property
    def choices(self) -> list[Choice]:
        game, choices = Game(self._table, self.rules.key), super().choices
        for choice in choices:
            choice.game = _Dealt.of(self.rules, game)
            game.play(choice.move)
        return choices
