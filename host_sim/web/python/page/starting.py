"""Starting a game of each mode."""

from rollcall import calendar
from rollcall.errors import IllegalMove
from rollcall.play import replays, sheet_starting, together
from rollcall.play.sheet_starting import PASSED, daily_standing
from rollcall.sheet.record import DAILY
from rollcall.sheet.table import practice_table
from rollcall.together import PAD

from .choosing import choose_players, choose_rules
from .entering import forget_entries
from .playing import in_progress, meet_today

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.calendar import Date

    from .visit import Visit


def begun(visit: "Visit", record: "Any") -> str:
    """Note a game as in progress. Returns what to tell the player, which is nothing."""
    visit.playing[visit.session.key(record.mode)] = record
    return ""


def why_not_yet(visit: "Visit", date: "Date") -> str:
    """What keeps the player from this date's Daily, if anything."""
    record = in_progress(visit, DAILY)
    if date > visit.today:
        return "the Daily of %s has not begun here. Come back then" % calendar.spoken(date)
    if record and record.date != date and record.game.moves and not record.replay:
        return "first finish the Daily of %s, or give it up" % calendar.spoken(record.date)
    return ""


def daily_of(visit: "Visit", date: "Date") -> str:
    """Begin it or go on, and return anything to tell the player. Only today's can count."""
    meet_today(visit)
    left = in_progress(visit, DAILY)
    if why_not_yet(visit, date) and not (left and left.date == date):
        raise IllegalMove(why_not_yet(visit, date))
    begun(visit, sheet_starting.open_daily(visit.session, date))
    if left and left.date != date and left.game.moves:
        return "Your replay of %s is kept, on Home." % calendar.short(left.date)
    return ""


def start_daily(visit: "Visit", date: "list[int] | None" = None) -> str:
    """Today's, unless a date is given."""
    return daily_of(visit, (date[0], date[1], date[2]) if date else visit.today)


def correct_date(visit: "Visit") -> str:
    """Forget Dailies that were played under a date wrongly set into the future."""
    if daily_standing(visit.session, visit.today) != PASSED:
        raise IllegalMove("no later Daily keeps today's from counting")
    if visit.today in [replay.date for replay in replays.kept(visit.session)]:
        start_daily(visit)
    record = in_progress(visit, DAILY)
    todays = record if record and record.date == visit.today else None
    sheet_starting.forget_later_dates(visit.session, visit.today, todays)
    later = visit.shelf.attempts(calendar.day_number(visit.today), visit.label)
    visit.people.person(visit.label).wrong |= {game.day for game in later if game.logged}
    visit.recount()
    return ""


def practice_code(visit: "Visit", typed: str) -> str:
    """So that a wrong code is refused before the player is asked to discard a game."""
    return practice_table("".join(typed.split())).code


def start_practice(visit: "Visit", code: str, rules: str) -> str:
    return begun(visit, sheet_starting.start_practice(visit.session, code, rules))


def start_together(visit: "Visit", mode: str, rules: str, ids: "list[int]") -> str:
    players = [player for player in visit.roster.players if player.id in ids]
    rivals = "" if mode == PAD else together.next_rivals(visit.session)
    record = together.start(visit.session, mode, rules, players, rivals)
    choose_players(visit, ids)
    choose_rules(visit, mode, rules)
    if mode == PAD:
        forget_entries(visit.store)
    return begun(visit, record)
