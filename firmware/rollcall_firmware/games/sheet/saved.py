"""Takes up a Daily or Practice for a scene."""

from rollcall.errors import BadRecord
from rollcall.sheet.parsing import parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session
    from rollcall.sheet.record import Record


def in_progress(session: "Session", mode: str, unsaved: str) -> "Record | None":
    """A replay that is on the display goes on past midnight, which `resume` would not allow."""
    try:
        if unsaved:
            return parse(session.unsaved.get(mode) or session.get(mode) or unsaved)
    except BadRecord:
        pass
    record: "Record | None" = session.resume(mode, parse)
    return record
