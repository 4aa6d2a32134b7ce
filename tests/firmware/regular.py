"""A player who has played the Daily on most days of the last month."""

from rollcall import calendar
from rollcall.play import sheet as moves
from rollcall.play.session import Session
from rollcall.play.sheet_standings import ledger_of
from rollcall.sheet import daily_table
from rollcall.sheet.record import Record
from tests.games import bot_moves
from tests.player import TODAY, FakeClock, Flash, Player

FIVE_ALIKE_NEXT = "S1P000050-", 20  # a record, and the holds with which the roll brings them
DAYS_AGO = (31, 27, 26, 22, 21, 20, 17, 16, 12, 11, 10, 8, 6, 5, 4, 3, 2, 1)
GIVEN_UP_AGO = 16


def ago(days):
    return calendar.from_day_number(calendar.day_number(TODAY) - days)


def month_of_dailies(best=0):
    """A streak of six is alive. `best` takes the place of their true best."""
    flash = Flash()
    session = Session(flash.store(), bytes, FakeClock(TODAY))
    for days in DAYS_AGO:
        record = Record(daily_table(*ago(days)))
        record.given_up = days == GIVEN_UP_AGO
        record.game.replay("" if record.given_up else bot_moves(record.table))
        moves.log(session, record)
    if best:
        ledger = ledger_of(session)
        ledger.tallies["daily"].best = best
        session.commit({"ledger": ledger.text()})
    return flash


def regular(build="pico-tft", best=0, **settings):
    return Player(build, flash=month_of_dailies(best), settings=settings)
