"""Draws a sheet game in whichever layout is in use."""

from . import compact, large, roomy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

    from .view import SheetView


def draw_game(layout: "Layout", view: "SheetView") -> None:
    if layout.large and not view.cheer:
        large.game(layout, view)
    else:
        (roomy.game if layout.roomy else compact.game)(layout, view)
