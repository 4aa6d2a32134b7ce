"""The verdict in the large view: the score, the grade and the cost."""

from rollcall.coach.grading import grade
from rollcall_firmware.widgets import large

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from rollcall_firmware.ui import Layout

    from .view import VerdictView


def verdict(layout: "Layout", view: "VerdictView", paints: "Palette") -> None:
    tiles, judged = layout.tiles(layout.metrics.marks), view.judged
    y = large.floor(layout) - tiles.height * layout.roomy - 6 * layout.roomy
    lines = ["Score " + view.score] + [view.headline] * (view.prize >= 0)
    if judged:
        lines += [grade(judged.lost), "Cost %d" % judged.lost]
    large.write(layout, 0, y, "\n".join(lines[: 4 if layout.metrics.narrow else 3]))
    if view.coached and layout.roomy and layout.canvas.part("squares", view.squares()):
        layout.canvas.text(layout.metrics.margin, y, view.squares(), tiles, paints)
