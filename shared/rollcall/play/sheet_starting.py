"""Starting a sheet game, and whether it will count."""

from rollcall import calendar
from rollcall.errors import IllegalMove
from rollcall.sheet.lines import RULE_MARKS
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import DAILY, PRACTICE, Record, prefix
from rollcall.sheet.table import code_from, daily_table, practice_table

from . import lapses, replays
from .sheet_standings import has_used, ledger_of
from .today import attempt_at, own_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session

# Where a date stands, for someone who wants to play its Daily.
OPEN, PLAYED, PASSED = range(3)
_ONE_AT_A_TIME = "finish the Daily in progress first, or give it up"
_SEEN_CODES = 6  # of discarded Practice games, which the log doesn't hold


def daily_standing(session: "Session", date: "calendar.Date") -> int:
    day, ledger = calendar.day_number(date), ledger_of(session)
    if has_used(session, ledger, day) or session.get("helped") == str(day):
        return PLAYED
    if session.store.has_record(session.signed(prefix(daily_table(*date)))):
        return PLAYED
    if day < ledger.latest:
        return PASSED
    return PLAYED if replays.is_kept(session, daily_table(*date)) else OPEN


def played_daily(session: "Session", date: "calendar.Date") -> "Record | None":
    """The game that stands for this date, or else a replay of it, if the log has one."""
    game = attempt_at(session, date)
    return replays.parsed(own_record(game)) if game else None


def forget_later_dates(session: "Session", today: "calendar.Date", record: "Record | None") -> None:
    """They were set by mistake. If they made a replay of `record`, in progress, it now counts."""
    ledger = ledger_of(session)
    changes = {"wrong": "%d %d" % ledger.forget_dates_from(today)}
    changes["ledger"] = ledger.text()
    if record:
        record.replay = False
        changes[DAILY] = record.text()
    session.commit(changes)


def start_daily(session: "Session", date: "calendar.Date", standing: int) -> Record:
    """Today's. `standing` is what daily_standing() gave, which takes a board a while to find."""
    if session.saved(DAILY, date):
        raise IllegalMove(_ONE_AT_A_TIME)
    record = replays.take_up(session, daily_table(*date), standing != OPEN)
    session.change("date", calendar.day_number(date))
    return record


def open_daily(session: "Session", date: "calendar.Date") -> Record:
    """Go on with any date's Daily, or begin it. Only today's can count. It is saved at once."""
    session.catch_up()
    record = replays.parsed(replays.current(session))
    if not (record and record.date == date):
        if session.saved(DAILY) and not lapses(session.saved(DAILY)):
            raise IllegalMove(_ONE_AT_A_TIME)
        counts = date == session.today() and daily_standing(session, date) == OPEN
        record = replays.take_up(session, daily_table(*date), not counts)
    session.save(record)
    return record


def start_practice(session: "Session", code: str = "", rules: str = "rollcall") -> Record:
    """Start on a friend's code or a fresh one. Any Practice game in progress is discarded."""
    record = Record(practice_table(code or code_from(session.entropy(8))), rules)
    before = session.resume(PRACTICE, parse)
    if before and (before.game.moves or before.assisted):
        seen = session.get("seen") + " " + before.table.code
        session.commit({"seen": seen[-7 * _SEEN_CODES :]})
    if code:  # dice that this player has seen before, under any rules, can't set a best
        heads = [session.signed(prefix(record.table, mark)) for mark in RULE_MARKS]
        record.replay = code in session.get("seen") or session.store.has_record(*heads)
    session.save(record)
    return record
