"""Which attempt at a Daily stands, which dates were mistakes, and the streaks that follow.

Days are calendar.day_number()s. Nothing here depends on the order in which games arrived.

A Daily whose date is still to come joins the streak on that date, or a day early once today's is
played. One whose date was marked as wrong stays in bests and averages, and is in no streak.
"""

from rollcall import calendar
from rollcall.play.sheet_standings import Ledger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .game import Game


def _rank(game: "Game") -> "tuple[bool, int, str, str, int]":
    """A finished game comes before one given up, and the lower first: the other saw the dice."""
    return game.own[11] == "g", game.total, game.own, game.device, game.serial


class Dailies:
    """One player's."""

    def __init__(self, attempts: "Iterable[Game]", wrong: "set[int]") -> None:
        """`wrong` has the days that they marked as mistaken, which are in no streak."""
        self.wrong = wrong
        self.stands: "dict[int, Game]" = {}
        for game in attempts:
            other = self.stands.get(game.day)
            if not other or _rank(game) < _rank(other):
                self.stands[game.day] = game
        finished = [day for day, game in self.stands.items() if game.own[11] != "g"]
        self.totals = [self.stands[day].total for day in finished]
        self.used = set(self.stands) - wrong
        self.kept_up = set(finished) - wrong

    def is_repeat(self, game: "Game") -> bool:
        return game.is_attempt and _rank(game) != _rank(self.stands[game.day])

    def streaks(self, today: "calendar.Date") -> "tuple[int, int]":
        """The one that is alive, and the longest."""
        ledger = Ledger()
        ledger.set_dates(dates(self.kept_up, self.used, calendar.day_number(today)))
        return ledger.streak(today), ledger.best_streak


def run_to(days: "set[int]", last: int) -> int:
    """How many of the days come one after another, up to this one."""
    length = 0
    while last - length in days:
        length += 1
    return length


def longest(days: "set[int]") -> int:
    return max([0] + [run_to(days, day) for day in days if day + 1 not in days])


def dates(kept_up: "set[int]", used: "set[int]", today: int) -> "list[int]":
    """As Ledger.dates() has them. A day that is still to come must not make a replay of today.

    Tomorrow's can't once today's is used, and is real in another time zone.
    """
    numbers, limit = [longest(kept_up)], today + (today in used)
    for _ in range(2):  # as things stand, and before the last gap
        latest, last = (max([0] + [day for day in it if day <= limit]) for it in (used, kept_up))
        numbers += [latest, last, run_to(kept_up, last)]
        limit = latest - run_to(used, latest)
    return numbers


def mistaken(attempts: "Sequence[Game]") -> "list[Game]":
    """Of first attempts from one log, in the order of arrival: those whose dates were wrong.

    A device lets an earlier date count only once the later ones have been marked as mistakes.
    """
    found: "list[Game]" = []
    earliest: "dict[int, Game]" = {}
    for game in reversed(attempts):
        id = game.ids()[0]
        later = earliest.get(id)
        if not later or game.day < later.day:
            earliest[id] = game
        elif game.day > later.day and game.serial < later.serial:  # restored saves reuse serials
            found.append(game)
    return found
