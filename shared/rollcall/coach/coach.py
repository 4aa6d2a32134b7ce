"""Solves a game's current round, and gives advice in it."""

from .advice import Advice
from .round import Round, look_up, work_back, working_lists
from .value_table import SETTLED, ValueTable, state_of
from .workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import BinaryIO

    from .advice import Position


class Coach:
    def __init__(self, file: "BinaryIO | None", space: "Workspace | None" = None) -> None:
        """Pass None for a file that could not be opened. This and solve() raise BadValueTable."""
        self.space = space or Workspace()
        self.table = ValueTable(file, self.space)
        self.larger = self.table.larger
        self._round: "Round | None" = None
        self._lists = working_lists(self.space)

    def ready(self, game: "Position") -> bool:
        """Whether the game's current round is the one that is solved."""
        return self._round is not None and self._round.state == state_of(game.sheet)

    def solve(self, game: "Position") -> "Iterator[None]":
        """Solve the round that the game is in at the first step. It may be abandoned at any step.

        There are no steps if that round is solved already, or if the game is over.
        """
        if None in game.sheet and not self.ready(game):
            self._round = None
            state = state_of(game.sheet)
            round = Round(state, (yield from look_up(self.table, state)))
            yield from work_back(round, self.larger, self.roll_blocks(), self._lists)
            self._round = round

    def solved(self, game: "Position") -> Round:
        if self._round is None or not self.ready(game):
            raise ValueError(
                "the round is not solved" if None in game.sheet else "the game is over"
            )
        return self._round

    def advise(self, game: "Position") -> Advice:
        """Value every move that the game allows now. Its round must be solved."""
        return Advice(self.solved(game), self.larger, game)

    @property
    def spare(self) -> "list[int]":
        """A list as long as the rolls, which a solved round no longer needs."""
        return self._lists[0]

    def roll_blocks(self) -> "list[memoryview]":
        return self.table.roll_blocks()

    def without_bonus(self, sheet: "Sequence[int | None]") -> int:
        """The points that the open lines would still bring, if there were no bonus to play for."""
        lower, filled, _ = state_of(sheet)
        return self.table.value(lower, filled, SETTLED)
