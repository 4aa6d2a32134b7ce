"""Moves a game that has ended from the saves to the log. Each game's own log() calls this."""

from rollcall import calendar

from .players import sign
from .session import FIRST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from . import AnyRecord
    from .session import Session, Verdict

    Count = Callable[[Session, Any, dict[str, str]], Verdict | None]


def close(session: "Session", record: "AnyRecord", count: "Count") -> "Verdict | None":
    """In one commit, with the changes that `count` adds. None means that it does not count."""
    session.unsaved.pop(record.mode, "")
    text, changes = record.text(), {session.key(record.mode): ""}
    verdict = count(session, record, changes)
    if session.player != FIRST or session.get(record.mode + ".who"):
        text = sign(session, record.mode, text, changes)
    date = record.date or session.today()
    day = calendar.day_number(date) if date else 0
    session.store.commit(changes, (day, record.game.total, text))
    return verdict
