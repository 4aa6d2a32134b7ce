"""Long work behind a screen that goes on answering its buttons."""

from rollcall_firmware.kernel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.kernel.app import App

_SLICE_MS = 20


def a_slice(app: "App", work: "Iterator[object]", now: int) -> bool:
    """Do some, stopping early if there is something to draw. Return whether there may be more."""
    return any(app.dirty or since(app.board.ticks(), now) >= _SLICE_MS for _ in work)
