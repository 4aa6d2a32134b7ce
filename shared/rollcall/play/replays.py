"""Dailies for a face that can open any date's, and so can come back to an unfinished replay.

One Daily is in progress at a time. A replay that makes way for another is kept, and not given up.
"""

from rollcall.errors import BadRecord
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import DAILY

from . import is_daily_replay
from .sheet_starting import OPEN, PASSED, daily_standing, start_daily

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.calendar import Date
    from rollcall.sheet.record import Record

    from .session import Session

_KEPT = "replays"  # their records, with spaces between


def current(session: "Session") -> str:
    """As Session.saved(), but a replay is in progress whatever its date."""
    text = session.unsaved.get(DAILY) or session.get(DAILY)
    return text if is_daily_replay(text) else session.saved(DAILY)


def kept(session: "Session") -> "list[Record]":
    """The unfinished replays besides current(), the one left longest ago first."""
    return [record for record in map(_read, session.get(_KEPT).split()) if record]


def open_daily(session: "Session", date: "Date") -> "Record":
    """Go on with this date's Daily, or begin it. Only today's can count. It is saved at once.

    Raises IllegalMove if a first attempt at another date has moves, and is unfinished.
    """
    session.catch_up()
    left = _read(current(session))
    if left and left.date == date:
        return left
    texts = session.get(_KEPT).split()
    if left and left.replay and left.game.moves:
        texts.append(left.text())
        session.commit({DAILY: "", _KEPT: " ".join(texts)})
    standing = daily_standing(session, date)
    earlier = [record for record in kept(session) if record.date == date]
    if standing == OPEN and (earlier or date != session.today()):
        standing = PASSED
    record = start_daily(session, date, standing)
    if earlier:
        record = earlier[0]
        texts.remove(record.text())
    session.commit({DAILY: record.text(), "mode": DAILY, _KEPT: " ".join(texts)})
    return record


def _read(text: str) -> "Record | None":
    try:
        return parse(text)
    except BadRecord:
        return None
