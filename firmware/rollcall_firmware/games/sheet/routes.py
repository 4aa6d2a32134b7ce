"""The routes to a sheet game in progress, and to its result."""

from rollcall.sheet.record import prefix
from rollcall_firmware.kernel.scenes import SHEET_GAME, VERDICT, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import PlainVerdict
    from rollcall.sheet.record import Record

    from .turn import Whereabouts

UNDO, WHY = 1, 2  # what the menu can have the game do as it opens


def to_play(record: "Record", where: "Whereabouts | None" = None) -> Route:
    """The game comes from the saves. A Daily's replay is not in them until its first move."""
    unsaved = prefix(record.table) + "r-" if record.date and record.replay else ""
    return Route(SHEET_GAME, record.mode, unsaved, where)


def to_verdict(record: "Record", verdict: "PlainVerdict | None") -> Route:
    return Route(VERDICT, record.text(), verdict)
