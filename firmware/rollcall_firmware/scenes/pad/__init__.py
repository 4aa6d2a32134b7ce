"""The scorepad, for real dice."""

from rollcall_firmware.games.together.resuming import resume

from .entering import Scorepad
from .place import Place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall_firmware.kernel.app import App


def main(
    app: "App",
    mode: str,
    where: "Any" = None,
    undo: bool = False,
    mistake: "tuple[int, tuple[int, ...], int] | None" = None,
) -> None:
    """The menu gives the `mistake`: a turn to correct, with its faces, if any, and its line."""
    place = Place(*where) if where else None
    if place and mistake:
        turn, faces, line = mistake
        paused = place.faces if place.paused is None else place.paused
        place = Place(turn, faces, line if faces else -1, paused)
    resume(app, mode, Scorepad, place, undo)
