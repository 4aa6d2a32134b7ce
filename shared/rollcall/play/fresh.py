"""Beginning a sheet game in the usual case, which needs none of its rules.

A board's Home has no room for those. Any other case is for sheet_starting.py.
"""

from rollcall import calendar
from rollcall.sheet.record import DAILY, prefix
from rollcall.sheet.table import code_from, daily_table, practice_table

from .replays import unfinished
from .room import games_until_loss, sheet_length
from .sheet_starting import OPEN, daily_standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session


def begin_fresh(session: "Session", mode: str, today: "calendar.Date | None") -> bool:
    """Save a new game of DAILY or PRACTICE, unless something must first be asked or put away."""
    session.catch_up()
    if session.get(mode) or games_until_loss(session, sheet_length()) is not None:
        return False
    if mode != DAILY:
        table = practice_table(code_from(session.entropy(8)))
    elif today and not unfinished(session) and daily_standing(session, today) == OPEN:
        table = daily_table(*today)
    else:
        return False
    session.commit({mode: prefix(table) + "-", "mode": mode})
    if table.date:
        session.change("date", calendar.day_number(table.date))
    return True
