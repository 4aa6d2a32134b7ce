"""One Daily is in progress at a time. A replay that makes way for another is kept."""

from rollcall.errors import BadRecord
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import DAILY, Record, prefix
from rollcall.store.layout import MAX_VALUES

from . import is_daily_replay
from .sheet import give_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.table import DiceTable

    from .session import Session

_KEPT = "replays"  # their records, with spaces between, the one left longest ago first


def current(session: "Session") -> str:
    """As Session.saved(), but a replay is in progress whatever its date."""
    text = session.unsaved.get(DAILY) or session.get(DAILY)
    return text if is_daily_replay(text) else session.saved(DAILY)


def kept(session: "Session") -> "list[Record]":
    """The unfinished replays besides current()."""
    return [record for record in map(parsed, session.get(_KEPT).split()) if record]


def is_kept(session: "Session", table: "DiceTable") -> bool:
    return prefix(table) in session.get(_KEPT)


def unfinished(session: "Session") -> "list[str]":
    """The record of every Daily that has a move, and has not ended."""
    texts = session.get(_KEPT).split() + [session.unsaved.get(DAILY) or session.get(DAILY)]
    return [text for text in texts if text.partition("-")[2].partition(".")[0]]


def take_up(session: "Session", table: "DiceTable", replay: bool) -> Record:
    """This Daily as it was left, or else anew. A replay is saved by its first move.

    Where the saves are filling up, the replays that were left longest ago are logged as given up.
    """
    session.catch_up()
    if session.get(DAILY) and not parsed(session.get(DAILY)):
        session.put_aside(DAILY)
    texts = unfinished(session)
    own = [text for text in texts if text.startswith(prefix(table))]
    others = [text for text in texts if text not in own]
    while others and session.store.size() > MAX_VALUES // 2:
        oldest = others.pop(0)
        session.commit({DAILY: oldest, _KEPT: " ".join(others + own)})
        left = parsed(oldest)
        give_up(session, left) if left else session.put_aside(DAILY)
    record = (parsed(own[0]) if own else None) or Record(table)
    record.replay = replay
    changes = {DAILY: "", _KEPT: " ".join(others)}
    if record.game.moves or not replay:
        changes[DAILY], changes["mode"] = record.text(), DAILY
    session.commit(changes)
    return record


def parsed(text: str) -> "Record | None":
    try:
        return parse(text)
    except BadRecord:
        return None
