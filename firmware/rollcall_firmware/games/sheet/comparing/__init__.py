"""Two moves side by side, for a hint's Why and for a review."""

from rollcall.words.coach_why import SUMS, sums
from rollcall_firmware.kernel.keymap import OTHER
from rollcall_firmware.widgets import compact as compact_layout
from rollcall_firmware.widgets import large
from rollcall_firmware.widgets import roomy as roomy_layout

from . import compact, roomy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.words.coach_why import Why
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


def sums_label(why: "Why", in_view: bool) -> str:
    return "Dice" if in_view else "Sums" * bool(why.parts)


def to_the_sums(app: "App", why: "Why", in_view: bool) -> str:
    """For a listener, to follow other words."""
    return " %s for more." % app.keymap.press(OTHER) if why.parts and not in_view else ""


def draw_why(layout: "Layout", title: str, place: str, why: "Why", in_sums: bool) -> None:
    rows = ["%-6s%6s" % row for row in sums(why)]
    if layout.large:
        best = "Best: %s." % why.words[0] + (" " + why.gain) * layout.roomy
        large.write(layout, 0, large.floor(layout), "\n".join(rows) if in_sums else best)
    elif in_sums:
        page = roomy_layout.page if layout.roomy else compact_layout.page
        page(layout, title, place, [SUMS + ":"] + rows + ["", "Points, on average."] * layout.roomy)
    elif layout.roomy:
        roomy_layout.page(layout, title, place, ())
        roomy.sides(layout, why)
    else:
        compact.sides(layout, place, why)
