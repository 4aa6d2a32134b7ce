"""Starting a sheet game, and whether it will count."""

from rollcall import calendar
from rollcall.errors import BadRecord, IllegalMove
from rollcall.sheet.lines import RULE_MARKS
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import DAILY, PRACTICE, Record, prefix
from rollcall.sheet.table import code_from, daily_table, practice_table

from .sheet import give_up
from .sheet_standings import has_used, ledger_of
from .today import attempt_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session

# Where a date stands, for someone who wants to play its Daily.
OPEN, PLAYED, PASSED = range(3)
_SEEN_CODES = 6  # of discarded Practice games, which the log doesn't hold


def daily_standing(session: "Session", date: "calendar.Date") -> int:
    day, ledger = calendar.day_number(date), ledger_of(session)
    if has_used(session, ledger, day) or session.get("helped") == str(day):
        return PLAYED
    if session.store.has_record(session.signed(prefix(daily_table(*date)))):
        return PLAYED
    return PASSED if day < ledger.latest else OPEN


def played_daily(session: "Session", date: "calendar.Date") -> "Record | None":
    """The game that stands for this date, or else a replay of it, if the log has one."""
    game = attempt_at(session, date)
    logged = game.record if game else ""
    return _parsed(logged.split(":")[2] if ":" in logged else logged)


def _parsed(text: str) -> "Record | None":
    try:
        return parse(text)
    except BadRecord:
        return None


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
    """`standing` is what daily_standing() gave, which takes a board a while to find.

    A replay is saved by its first move. One left from another date is logged as given up.
    """
    if session.saved(DAILY, date):
        raise IllegalMove("finish the Daily in progress first, or give it up")
    session.catch_up()
    text = session.get(DAILY)
    left = _parsed(text) if text else None
    if left and left.game.moves:
        give_up(session, left)
    elif text and not left:
        session.put_aside(DAILY)
    record = Record(daily_table(*date))
    record.replay = standing != OPEN
    session.change("date", calendar.day_number(date))
    if record.replay:
        session.commit({DAILY: ""})
    else:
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
