"""One position's advice and reason in three stages, for a board that can't hold the whole coach.

Each stage needs only its own code. It takes what the one before has left in a `Found`, which is
all plain data, and yields every few milliseconds. The results are those of an Adviser.
"""

from rollcall.sheet.lines import ROLL_CALL

from .advice import MOVES, Advice
from .reasons import Reasons
from .rival import Rival
from .round import Round, look_up, work_back, working_lists
from .value_table import HOLD_COUNT, SETTLED, state_of
from .workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence
    from typing import Any

    from rollcall.sheet.game import Game

    from .advice import Option, Position
    from .reasons import Reason
    from .round import Scores
    from .value_table import State, ValueTable


class Found:
    state: "State"
    scores: "Scores"
    later: "dict[int, int]"  # what the sheet is worth with one more line filled, and no bonus
    larger: "list[memoryview]"
    blocks: "list[memoryview]"
    lists: "list[list[int]]"
    left: memoryview  # of the workspace
    round: Round
    costs: "list[int]"  # of each of MOVES
    best: "Option"
    runner_up: "Option | None"


def read(table: "ValueTable", space: Workspace, game: "Position", found: Found) -> "Iterator[None]":
    """All that the others need of the table, which was opened in `space`."""
    sheet = game.sheet
    found.state, found.lists = state_of(sheet), working_lists(space)
    found.left, found.later = space.left, {}
    found.scores = yield from look_up(table, found.state)
    for line in range(len(sheet)):
        for paid in () if sheet[line] is not None else (0, 50) if line == ROLL_CALL else (0,):
            lower, filled, _ = state_of(sheet[:line] + [paid] + sheet[line + 1 :])
            found.later[lower << 6 | filled] = table.value(lower, filled, SETTLED)
            yield
    found.larger, found.blocks = table.larger, table.roll_blocks()


def rank(game: "Position", found: Found) -> "Iterator[None]":
    found.round = Round(found.state, found.scores)
    yield from work_back(found.round, found.larger, found.blocks, found.lists)
    advice = Advice(found.round, found.larger, game)
    found.costs, found.best, found.runner_up = advice.costs(), advice.best, advice.runner_up


def rival(
    game: "Game", found: Found, level: str, need: "int | None"
) -> "Generator[None, None, Rival]":
    """In place of rank(), as rival_for()."""
    round, space = Round(found.state, found.scores), Workspace(found.left)
    yield from work_back(round, found.larger, found.blocks, found.lists)
    chooser = Rival(level, round, found.larger)
    yield from chooser.aim(
        game, need, found.lists[:1] + [space.numbers(HOLD_COUNT) for _ in (1, 2)]
    )
    return chooser


def explain(game: "Position", found: Found, move: str) -> "Generator[None, None, Reason]":
    """Why the best move beats this one, or else the runner-up."""
    recalled: "Any" = _Recalled(game, found)
    return (yield from Reasons(recalled).work(game, recalled, move))


class _Recalled:
    """Stands in for both the Coach and its Advice."""

    game = None

    def __init__(self, game: "Position", found: Found) -> None:
        self._found, self.dice, self.rolls_left = found, game.dice, game.rolls_left
        self.larger, self.spare, self.space = found.larger, found.lists[0], Workspace(found.left)
        self.best, self.runner_up = found.best, found.runner_up

    def solved(self, _: "Position") -> Round:
        return self._found.round

    def roll_blocks(self) -> "list[memoryview]":
        return self._found.blocks

    def without_bonus(self, sheet: "Sequence[int | None]") -> int:
        lower, filled, _ = state_of(sheet)
        return self._found.later[lower << 6 | filled]

    def cost(self, move: str) -> int:
        return self._found.costs[MOVES.index(move)]
