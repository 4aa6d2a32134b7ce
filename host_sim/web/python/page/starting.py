"""Starting a game of each mode."""

from rollcall.errors import IllegalMove
from rollcall.play import sheet_starting, together
from rollcall.play.sheet_starting import OPEN, PASSED, daily_standing
from rollcall.sheet.record import DAILY
from rollcall.sheet.table import practice_table

from .playing import in_progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.calendar import Date

    from .visit import Visit


def _begun(visit: "Visit", record: "Any") -> str:
    visit.playing[visit.session.key(record.mode)] = record
    return ""


def daily_of(visit: "Visit", date: "Date") -> str:
    """Returns anything that the player should be told. Only today's Daily can count."""
    session, record = visit.session, in_progress(visit, DAILY)
    if record and record.date == date:
        return ""
    standing, logged = daily_standing(session, date), visit.store.last
    if standing == OPEN and date != visit.today:
        standing = PASSED
    _begun(visit, sheet_starting.start_daily(session, date, standing))
    if visit.store.last != logged:
        return "The replay that you left unfinished is in your history, as given up."
    return ""


def start_daily(visit: "Visit") -> str:
    return daily_of(visit, visit.today)


def correct_date(visit: "Visit") -> str:
    """Forget Dailies that were played under a date wrongly set into the future."""
    if daily_standing(visit.session, visit.today) != PASSED:
        raise IllegalMove("no later Daily keeps today's from counting")
    record = in_progress(visit, DAILY)
    todays = record if record and record.date == visit.today else None
    sheet_starting.forget_later_dates(visit.session, visit.today, todays)
    return ""


def practice_code(visit: "Visit", typed: str) -> str:
    """So that a wrong code is refused before the player is asked to discard a game."""
    return practice_table("".join(typed.split())).code


def start_practice(visit: "Visit", code: str, rules: str) -> str:
    return _begun(visit, sheet_starting.start_practice(visit.session, code, rules))


def start_together(visit: "Visit", mode: str, rules: str, ids: "list[int]") -> str:
    players = [player for player in visit.roster.players if player.id in ids]
    record = together.start(visit.session, mode, rules, players)
    for player in visit.roster.players:
        visit.roster.sit_out(player, player not in players)
    return _begun(visit, record)
