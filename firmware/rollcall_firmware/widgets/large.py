"""The large view, for low vision: text as large as fits, and a list's selected row."""

from .text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout
    from rollcall_firmware.widgets.rows import Rows

_LEFT = 3


def floor(layout: "Layout") -> int:
    """How far down the large view reaches: to a single row of labels."""
    return (layout.metrics.taps_y if layout.roomy else layout.metrics.longs_y) - 1


def write(layout: "Layout", top: int, bottom: int, text: str) -> int:
    """Write as large as fits between these heights, and return where the text ends."""
    font = layout.font
    for scale in range(layout.metrics.large_scale, 0, -1):
        lines = wrap(text, (layout.metrics.width - _LEFT) // (font.width * scale))
        pitch = font.height * scale
        if top + len(lines) * pitch <= bottom:
            break
    layout.canvas.part("large")
    for row, line in enumerate(lines):
        layout.canvas.headline(_LEFT, top + row * pitch, line, font, layout.ink, scale)
    return top + len(lines) * pitch


def large_row(layout: "Layout", top: int, rows: "Rows", index: int) -> None:
    label, value = rows[index].label, rows[index].value
    bottom = floor(layout)
    layout.rows_shown = (top, bottom - top, index, 1)
    write(layout, top, bottom, label + "\n" + value if value else label)
