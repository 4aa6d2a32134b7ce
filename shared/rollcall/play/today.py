"""How a date's Daily stands, for one player or for all."""

from rollcall import calendar

from . import is_daily_replay, place_of
from .sheet_standings import has_used, ledger_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.reading import LoggedGame

    from .player import Player
    from .players import Players
    from .session import Session


class Day:
    """The session's player's Daily. With no date, only an unfinished game can be told."""

    def __init__(self, session: "Session", date: "calendar.Date | None") -> None:
        ledger, saved = ledger_of(session), session.saved("daily", date)
        self.streak = ledger.streak(date)
        day = calendar.day_number(date) if date else 0
        self.used = day > 0 and has_used(session, ledger, day)
        self.replay = is_daily_replay(saved)
        self.round = 0  # of this date's game, if it is in progress
        # The date and round of another date's game, which must end before this one can begin.
        self.unfinished: "tuple[calendar.Date, int] | None" = None
        if saved[:3] == "S1D" and calendar.is_number(saved[3:11]):
            begun = int(saved[3:7]), int(saved[7:9]), int(saved[9:11])
            if begun == date or self.replay:  # which is hidden on any other date
                self.round = round_of(saved)
            else:
                self.unfinished = begun, round_of(saved)
        self.given_up = self.used and day == ledger.latest and not ledger.in_streak(day)
        self.total: "int | None" = None  # if it was finished, and that is still known
        if date and self.used and not self.given_up:
            when, total = session.counts("away", 2)
            game = None if when == day else attempt_at(session, date)
            if when == day or game and not flags_of(game):
                self.total = game.total if game else total


def attempt_at(session: "Session", date: "calendar.Date") -> "LoggedGame | None":
    """The player's first attempt at a date's Daily, or else their earliest replay of it."""
    game = None
    for game in session.store.found(session.signed("S1D%04d%02d%02d" % date)):
        if "r" not in flags_of(game):
            break
    return game


def flags_of(game: "LoggedGame") -> str:
    return game.record.partition("-")[0].rpartition(":")[2][11:]


def own_record(game: "LoggedGame") -> str:
    """Without any names."""
    return game.record.split(":")[2] if ":" in game.record else game.record


def round_of(record: str, seats: int = 1) -> int:
    """Of a sheet game in progress, counted from 1, without playing it through."""
    return len([move for move in record.partition("-")[2] if move.isupper()]) // seats + 1


def ranking(
    session: "Session", roster: "Players", date: "calendar.Date | None"
) -> "list[tuple[int, Player, Day]]":
    """Each player's place and Daily, the best first. Those with no score have the place 0."""
    days = [(it, session.as_player(it.id, lambda: Day(session, date))) for it in roster.players]
    totals = [day.total for _, day in days if day.total is not None]
    rows = [(place_of(day.total, totals), player, day) for player, day in days]
    return sorted(rows, key=lambda row: (not row[0], row[0], row[1].number))
