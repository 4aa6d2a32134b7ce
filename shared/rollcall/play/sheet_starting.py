"""Starting a sheet game, and whether it will count."""

from rollcall import calendar
from rollcall.errors import IllegalMove
from rollcall.sheet.record import DAILY, PRACTICE, Record, prefix
from rollcall.sheet.table import code_from, daily_table, practice_table

from .sheet_standings import ledger_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session

# Where a date stands, for someone who wants to play its Daily.
OPEN, PLAYED, PASSED = range(3)
_SEEN_CODES = 6  # of discarded Practice games, which the log doesn't hold


def daily_standing(session: "Session", date: "calendar.Date") -> int:
    day, latest = calendar.day_number(date), ledger_of(session).latest
    if day == latest or session.store.has_record(prefix(daily_table(*date))):
        return PLAYED
    return PASSED if day < latest else OPEN


def forget_later_dates(session: "Session", today: "calendar.Date", record: "Record | None") -> None:
    """They were set by mistake. If they made a replay of `record`, in progress, it now counts."""
    ledger = ledger_of(session)
    ledger.forget_dates_from(today)
    changes = {"ledger": ledger.text()}
    if record:
        record.replay = False
        changes[DAILY] = record.text()
    session.store.commit(changes)


def start_daily(session: "Session", date: "calendar.Date", standing: int) -> Record:
    """`standing` is what daily_standing() gave, which takes a board a while to find."""
    if session.saved(DAILY):
        raise IllegalMove("finish the Daily in progress first, or give it up")
    record = Record(daily_table(*date))
    record.replay = standing != OPEN
    session.change("date", calendar.day_number(date))
    session.save(record)
    return record


def start_practice(session: "Session", code: str = "") -> Record:
    """Start on a friend's code or a fresh one. Any Practice game in progress is discarded."""
    record = Record(practice_table(code or code_from(session.entropy(8))))
    store, before = session.store, session.resume(PRACTICE)
    if before and (before.game.moves or before.assisted):
        store.commit({"seen": (store.get("seen") + " " + before.table.code)[-7 * _SEEN_CODES :]})
    if code:  # dice that this player has seen before can't set a best
        record.replay = code in store.get("seen") or store.has_record(prefix(record.table))
    session.save(record)
    return record
