"""Home, in each layout."""

from rollcall_firmware.widgets import compact as compact_layout
from rollcall_firmware.widgets import roomy as roomy_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout
    from rollcall_firmware.widgets.rows import Rows


def roomy(layout: "Layout", name: str, rows: "Rows", index: int, battery: "int | None") -> None:
    canvas, metrics = layout.canvas, layout.metrics
    if canvas.part("logo", (name, battery)):
        canvas.headline(metrics.body_x, 5 - 4 * metrics.narrow, name, layout.font, layout.accent, 2)
        if battery is not None:
            x = metrics.body_x + 20 * layout.font.width - metrics.margin
            canvas.text(x, 8, "Battery", layout.small, layout.dim)
            canvas.text(x, 8 + layout.small.height, "%d%%" % battery, layout.small, layout.dim)
        if not metrics.narrow:
            dice = layout.tiles(metrics.dice)
            x = metrics.width - 2 * metrics.margin - dice.width
            canvas.sprite(x - dice.width - 2, 0, dice, 6, layout.die)
            canvas.sprite(x, 0, dice, 8, layout.held_die)
    top, pitch = metrics.home_y, metrics.home_pitch
    roomy_layout.list_rows(layout, top, pitch, rows, index, len(rows), False)
    if not layout.large and canvas.part("notes", rows[0].note):
        for place in range(len(rows)):
            y = top + place * pitch + layout.font.height
            canvas.text(metrics.body_x, y, rows[place].note, layout.small, layout.dim)


def compact(layout: "Layout", name: str, rows: "Rows", index: int, battery: "int | None") -> None:
    canvas, metrics = layout.canvas, layout.metrics
    if canvas.part("logo", (name, battery)):
        canvas.headline(0, 0, name, layout.font, layout.ink, 2)
        if battery is None:
            dice = layout.tiles(metrics.small_dice)
            canvas.sprite(metrics.width - 2 * (dice.width + 2), 2, dice, 4, layout.ink)
            canvas.sprite(metrics.width - (dice.width + 2), 2, dice, 2, layout.ink)
        else:
            layout.flush(0, "Batt")
            layout.flush(metrics.row_pitch, "%d%%" % battery)
    compact_layout.list_rows(
        layout, metrics.home_y, metrics.home_pitch, rows, index, metrics.home_rows
    )
    if not layout.large and canvas.part("notes", rows[index].note):
        layout.text(0, metrics.status_y - 1, rows[index].note)
