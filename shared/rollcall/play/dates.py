"""A player's Dailies by date, for a calendar. Days are calendar.day_number()s."""

from rollcall import calendar

from . import replays
from .sheet_standings import ledger_of
from .today import flags_of, round_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.store.reading import LoggedGame

    from .session import Session

# In place of a total. A handheld knows of a game elsewhere only as a day of its streak.
GIVEN_UP, ELSEWHERE, REPLAYED = -1, -2, -3


def logged(session: "Session", first: int, last: int) -> "Iterator[LoggedGame]":
    """The player's games of the Dailies of these days, replays too, in no set order."""
    days = list(range(max(first, 1), last, 28)) + [last]  # one at least in each month
    months = {"S1D%04d%02d" % calendar.from_day_number(day)[:2] for day in days}
    for game in session.store.found(*[session.signed(month) for month in months]):
        if first <= game.day <= last:
            yield game


def dailies(session: "Session", first: int, last: int, totals: bool = True) -> "dict[int, int]":
    """The total of each day that has been played. One with only a finished replay is REPLAYED.

    Without `totals`, replays are left out and a finished day may be ELSEWHERE, which can spare a
    board reading its log.
    """
    ledger = ledger_of(session)
    last = last if totals else min(last, ledger.latest)
    played = {day: ELSEWHERE for day in range(first, last + 1) if ledger.in_streak(day)}
    if first <= last and (totals or len(played) <= last - first):
        for game in logged(session, first, last):
            flags = flags_of(game)
            if not flags:
                played[game.day] = game.total
            elif flags == "g" and played.get(game.day, REPLAYED) == REPLAYED:
                played[game.day] = GIVEN_UP
            elif flags == "r" and totals and game.day not in played:
                played[game.day] = REPLAYED
    day, total = session.counts("away", 2)
    if day in played:
        played[day] = total
    return played


def round_at(session: "Session", date: "calendar.Date") -> int:
    """Of that date's unfinished game or replay, from 1. It is 0 if no move has been made."""
    head = "S1D%04d%02d%02d" % date
    for text in replays.unfinished(session):
        if text.startswith(head):
            return round_of(text)
    return 0
