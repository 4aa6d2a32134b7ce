"""What ended games of Cards and Table leave behind: each mode's bests, and its tally."""

from .... import calendar
from ...session import Verdict
from . import bests

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....cards.record import Record
    from ...session import Session


def bests_of(session: "Session", mode: str) -> str:
    """As bests.py reads them."""
    return session.store.get(mode + ".best")


def tally_of(session: "Session", mode: str) -> "list[int]":
    """Games, wins, and wins since the last loss."""
    counts = session.store.get(mode + ".won").split()
    sound = len(counts) == 3 and all(calendar.is_number(count) for count in counts)
    return [int(count) for count in counts] if sound else [0, 0, 0]


def add(session: "Session", record: "Record", changes: "dict[str, str]") -> Verdict:
    """For Session.log(), which commits the changes."""
    mode, total, options = record.mode, record.game.total, record.options
    games, wins, streak = tally_of(session, mode)
    wins, streak = (wins + 1, streak + 1) if total else (wins, 0)
    changes[mode + ".won"] = "%d %d %d" % (games + 1, wins, streak)
    text = bests_of(session, mode)
    if total:
        changes[mode + ".best"] = bests.with_win(text, options.number, total)
    best = bests.best(text, options.number)
    told = streak > 1 and options.players == 1
    return Verdict(max(best, total), total > best, streak if told else 0)
