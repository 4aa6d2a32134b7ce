"""Long work behind a screen that goes on answering its buttons."""

from rollcall_firmware.kernel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from rollcall_firmware.kernel.app import App

_SLICE_MS = 20


def a_slice(app: "App", work: "Iterator[object]", now: int) -> bool:
    """Do some, stopping early if there is something to draw. Return whether there may be more."""
    return any(app.dirty or since(app.board.ticks(), now) >= _SLICE_MS for _ in work)


def as_a_job(app: "App", begin: "Callable[[], Iterator[None]]", now: int) -> bool:
    """a_slice() in silence, for work in the board's buffer. A press or a sound restarts it."""
    if not app.job:
        app.sound.stop()
        app.job = begin()
    if a_slice(app, app.job, now):
        return True
    app.end_job()
    return False
