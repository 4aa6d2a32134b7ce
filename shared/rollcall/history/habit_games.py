"""Which games show a player's habits: how they choose with no help, for nothing but points.

A PC and a browser choose the same games, unless there are over MOST and some have no date or a
mistaken one. A PC puts those where they arrived. A browser takes an undated game as its oldest, and
a mistaken date as it stands.
"""

from rollcall.sheet.lines import STANDARD

from .records import COUNTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypeVar

    Game = TypeVar("Game")

MOST = 100  # few enough that a habit which was dropped soon leaves
AMONG = 500  # they come from so many of the latest games whose every move the coach can judge


def chosen(latest: "Iterable[tuple[Game, str, str, bool]]") -> "list[Game]":
    """Of games, newest first, each with its standing, its rules' key and whether it has seats."""
    games = []
    for game, standing, rules, seated in latest:
        if standing == COUNTED and rules == STANDARD.key and not seated:
            games.append(game)
            if len(games) == MOST:
                break
    return games
