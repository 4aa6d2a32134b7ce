"""The habits that cost most over some games, which are all under Roll Call's rules.

games = [finish(slips_of(adviser, record)) for record in records]
findings = costliest(games)
"""

from rollcall.sheet.game import Game

from .advice import passes
from .habits import habit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence
    from typing import Protocol

    from rollcall.sheet.record import Record

    from .adviser import Adviser

    class Costly(Protocol):
        @property
        def habit(self) -> int | None: ...
        @property
        def cost(self) -> int: ...


MOST = 3


class Slip:
    """A costly move that shows a habit. `turn` is how many moves came before it."""

    def __init__(self, habit: int, cost: int, turn: int) -> None:
        self.habit, self.cost, self.turn = habit, cost, turn


class Finding:
    def __init__(self, habit: int, among: int) -> None:
        self.habit = habit
        self.among = among  # how many games were looked at
        self.games = self.moves = 0  # that show it
        self.cost = 0  # of all those moves, in POINTs
        self.game = self.slip = 0  # the costliest of them is games[game][slip]


def slips_of(adviser: "Adviser", record: "Record") -> "Generator[None, None, list[Slip]]":
    """In the order of a review's `to_retry`. It solves each round once, and leaves par out."""
    game, slips = Game(record.table, record.game.rules), []
    for turn, move in enumerate(record.game.moves):
        cost = (yield from adviser.advice(game)).cost(move)
        if not passes(cost):
            habit = habit_of(game, (yield from adviser.reason(game, move)))
            if habit:
                slips.append(Slip(habit, cost, turn))
        game.play(move)
        yield
    return sorted(slips, key=lambda slip: (-slip.cost, slip.turn))


def costliest(games: "Sequence[Sequence[Costly]]") -> "list[Finding]":
    """Of each game's costly moves. Among equal habits or moves, the one that is met first wins."""
    met: "list[Finding]" = []
    by_habit: "dict[int, Finding]" = {}
    for game, slips in enumerate(games):
        for at, slip in enumerate(slips):
            if not slip.habit:
                continue
            if slip.habit not in by_habit:
                met.append(Finding(slip.habit, len(games)))
                by_habit[slip.habit] = met[-1]
            found = by_habit[slip.habit]
            if not found.moves or slip.cost > games[found.game][found.slip].cost:
                found.game, found.slip = game, at
            found.moves, found.cost = found.moves + 1, found.cost + slip.cost
        for habit in {slip.habit for slip in slips if slip.habit}:
            by_habit[habit].games += 1
    return sorted(met, key=lambda found: (-found.cost, met.index(found)))[:MOST]
