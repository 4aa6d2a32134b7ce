"""Every figure that follows from a player's games, named as in told.py."""

from rollcall.cards.options import Options
from rollcall.together.rivals import LADDER, LEVELS, climb, rivals_in

from .records import COUNTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .dailies import Dailies
    from .game import Game
    from .told import Told


class Figures:
    def __init__(self, counts: "Told", dailies: "Dailies") -> None:
        """`counts` are as counts_of() gives them."""
        self.counts, self.dailies = counts, dailies
        counts["daily"] = tally(dailies.totals)


def tally(totals: "Sequence[int]") -> "list[int]":
    return [len(totals), sum(totals), max(totals) if totals else 0]


def practice_under(rules: str) -> str:
    return "practice" if rules == "rollcall" else rules


def add_cards(counts: "Told", mode: str, code: str, games: int, wins: int, best: int) -> None:
    """Of games with the options that have this code."""
    before = counts.get(mode, [0, 0])
    counts[mode] = [before[0] + games, before[1] + wins]
    if best:
        name = "%s.%d" % (mode, Options(code).number)
        counts[name] = max([best], counts.get(name, [0]))


def add_rivals(counts: "Told", record: str, totals: "Sequence[int]", seat: int) -> None:
    """Of any game of several, given each seat's total."""
    if rivals_in(record):
        climb(counts.setdefault(LADDER, [0, 0] * len(LEVELS)), rivals_in(record), totals, seat)


def counts_of(games: "Iterable[Game]", player: str) -> "Told":
    """All but the Dailies'. A game that has seats gives only wins, and none if played alone."""
    counts: "Told" = {}
    totals: "dict[str, list[int]]" = {}
    for game in games:
        if game.standing != COUNTED:
            continue
        if len(game.results) > 1:
            (played, won), seat = counts.get("wins", [0, 0]), game.players.index(player)
            counts["wins"] = [played + 1, won + game.results[seat][1]]
            add_rivals(counts, game.own, [total for total, _ in game.results], seat)
        elif game.mode.game == "cards":
            add_cards(counts, game.mode.key, game.own[3:9], 1, int(game.total > 0), game.total)
        elif game.mode.key == "practice":
            totals.setdefault(practice_under(game.rules), []).append(game.total)
    counts.update({name: tally(each) for name, each in totals.items()})
    return counts
