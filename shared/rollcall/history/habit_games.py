"""Which games show a player's habits: how they choose with no help, for nothing but points.

The choice follows from the games alone, and never from the order in which they arrived.
"""

from rollcall.sheet.lines import STANDARD

from .dailies import Dailies
from .ordering import in_order
from .records import COUNTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .game import Game

MOST = 100  # few enough that a habit which was dropped soon leaves


def is_solo(game: "Game") -> bool:
    """Whether it was played alone, on a sheet under Roll Call's rules."""
    return not game.fault and not game.results and game.rules == STANDARD.key


def chosen(solo: "Sequence[Game]", wrong: "set[int]") -> "list[Game]":
    """The latest that count, newest first, of all a player's games that pass is_solo().

    `wrong` has the days that the player marked as mistaken.
    """
    logs: "dict[str, dict[int, list[Game]]]" = {}
    for game in solo:
        logs.setdefault(game.device, {}).setdefault(game.serial, []).append(game)
    dated = [pair for device in sorted(logs) for pair in _dated(logs[device], wrong)]
    dailies, games = Dailies([game for game in solo if game.is_attempt], wrong), []
    for _, game in reversed(in_order(dated, lambda pair: pair[0])):
        if game.standing == COUNTED and not dailies.is_repeat(game):
            games.append(game)
            if len(games) == MOST:
                break
    return games


def _dated(log: "dict[int, list[Game]]", wrong: "set[int]") -> "list[tuple[int, Game]]":
    """One device's games by serial, each with the day on which it was most likely played.

    A game with no date to trust has that of the one before it, or else after it. No game is later
    than the next, which puts right a date that was set ahead.
    """
    games, days, day = [], [], 0
    for serial in in_order(log, int):
        same = log[serial]  # several, if the saves were restored
        for game in sorted(same, key=lambda it: (it.day, it.record)) if same[1:] else same:
            if game.day and game.day not in wrong and game.standing == COUNTED:
                day = game.day  # a replay's is its table's
            games.append(game)
            days.append(day)
    for at in range(len(days) - 2, -1, -1):
        if not 0 < days[at] <= days[at + 1]:
            days[at] = days[at + 1]
    return list(zip(days, games))
