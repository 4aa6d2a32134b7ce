"""When a backup is overdue."""

from rollcall.play.session import FIRST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session

_KEY = "backed"
_FEW, _DAYS, _MANY = 10, 7, 50  # a few games and a week, or many games


def note(session: "Session", last: int, day: int) -> None:
    """Count from this serial of the log, and this day."""
    session.store.commit({_KEY: "%d %d" % (last, day)})


def begin(session: "Session", today: int) -> None:
    """Call as each game ends."""
    if not session.store.get(_KEY):
        note(session, 0, today)


def overdue(session: "Session", today: int) -> int:
    """How many games have ended since the last backup, once another is due. Until then, 0."""
    last, day = session.counts(_KEY, 2, FIRST)
    games = session.store.last - last
    return games if games >= _MANY or games >= _FEW and today - day >= _DAYS else 0
