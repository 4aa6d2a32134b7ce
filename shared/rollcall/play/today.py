"""How a date's Daily stands, for one player or for all."""

from rollcall import calendar

from . import is_daily_replay, place_of
from .sheet_standings import ledger_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .player import Player
    from .players import Players
    from .session import Session

# Games: first the few that nearly always do, since a board is slow. An import can add thousands.
_LOOK_BACK = (8, 200, 1 << 29)


class Day:
    """The session's player's Daily. With no date, only an unfinished game can be told."""

    def __init__(self, session: "Session", date: "calendar.Date | None") -> None:
        ledger, saved = ledger_of(session), session.saved("daily", date)
        self.streak = ledger.streak(date)
        self.used = date is not None and calendar.day_number(date) == ledger.latest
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
        self.given_up = False
        self.total: "int | None" = None  # if it was finished, and the log still has it
        if date and self.used:
            self._look_up(session, session.signed("S1D%04d%02d%02d" % date))

    def _look_up(self, session: "Session", head: str) -> None:
        for back in _LOOK_BACK:
            for game in session.store.entries(max(session.store.last - back, 0)):
                flags = game.record[len(head) :].partition("-")[0]
                if game.record.startswith(head) and "r" not in flags:
                    self.given_up = "g" in flags
                    self.total = None if self.given_up else game.total
                    return


def round_of(record: str, seats: int = 1) -> int:
    """Of a sheet game in progress, counted from 1, without playing it through."""
    return len([move for move in record.partition("-")[2] if move.isupper()]) // seats + 1


def ranking(
    session: "Session", roster: "Players", date: "calendar.Date | None"
) -> "list[tuple[int, Player, Day]]":
    """Each player's place and Daily, the best first. Those with no score have the place 0."""
    session.catch_up()
    playing, days = session.player, []
    for player in roster.players:
        session.player = player.id
        days.append((player, Day(session, date)))
    session.player = playing
    totals = [day.total for _, day in days if day.total is not None]
    rows = [(place_of(day.total, totals), player, day) for player, day in days]
    return sorted(rows, key=lambda row: (not row[0], row[0], row[1].number))
