"""Lists, pages of text, fields and a progress bar, in the roomy layout."""

from rollcall_firmware.ui.tiles import POINTER

from .large import large_row
from .text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.ui import Layout
    from rollcall_firmware.widgets.rows import Rows


def menu(layout: "Layout", title: str, text: str, rows: "Rows", index: int) -> None:
    metrics = layout.metrics
    paged = len(rows) > metrics.list_rows
    lines = wrap(text, metrics.columns)
    page(layout, title, "%d/%d" % (index + 1, len(rows)) if paged or layout.large else "", lines)
    top = metrics.body_y + (len(lines) * metrics.row_pitch + 12 if lines else 0)
    list_rows(layout, top, metrics.row_pitch, rows, index, metrics.list_rows)


def page(layout: "Layout", title: str, place: str, lines: "Sequence[str]") -> None:
    canvas, metrics, font = layout.canvas, layout.metrics, layout.font
    if canvas.part("head", (title, place)):
        canvas.text(metrics.body_x, 1, title, font, layout.accent)
        layout.right(1, place, font, layout.dim)
        canvas.box(0, metrics.rule_y, metrics.width, 1, layout.rule)
    if canvas.part("body", lines):
        for row, line in enumerate(lines):
            y = metrics.body_y + row * metrics.row_pitch
            canvas.text(metrics.body_x, y, line, font, layout.ink)


def fields(layout: "Layout", title: str, prompt: str, texts: "Sequence[str]", index: int) -> None:
    """A row of large fields, of which one is being changed."""
    metrics, letter = layout.metrics, 2 * layout.font.width
    page(layout, title, "", wrap(prompt, metrics.columns))
    layout.canvas.part("fields")
    x, y = (metrics.width - letter * len(" ".join(texts))) // 2, metrics.middle_y
    for place, text in enumerate(texts):
        colour = layout.accent if place == index else layout.ink
        layout.canvas.headline(x, y, text, layout.font, colour, 2)
        if place == index:
            layout.canvas.box(x, y + 2 * layout.font.height + 2, letter * len(text), 3, colour)
        x += letter * (len(text) + 1)


def progress(layout: "Layout", title: str, text: str, done: int, total: int) -> None:
    metrics = layout.metrics
    page(layout, title, "", wrap(text, metrics.columns))
    if layout.canvas.part("progress", done):
        pitch = (metrics.width - 2 * metrics.body_x) // total
        for step in range(total):
            colour = layout.accent if step < done else layout.rule
            layout.canvas.box(
                metrics.body_x + step * pitch, metrics.middle_y + 2, pitch - 2, 8, colour
            )


def list_rows(layout: "Layout", top: int, pitch: int, rows: "Rows", index: int, room: int) -> None:
    """The selected row's note goes beneath them all."""
    canvas, metrics, font = layout.canvas, layout.metrics, layout.font
    if layout.large:
        large_row(layout, top, rows, index)
        return
    canvas.part("rows")
    first = index - index % room  # turning whole pages redraws less than scrolling would
    layout.rows_shown = (top, pitch, first, min(room, len(rows) - first))
    for place in range(first, min(first + room, len(rows))):
        label, value = rows[place].label, rows[place].value
        y = top + (place - first) * pitch
        if place == index:
            canvas.text(metrics.margin, y, POINTER + label + " ", font, layout.selected)
            small = layout.small
            lines = wrap(rows[place].note, (metrics.width - metrics.body_x) // small.width)
            for row, line in enumerate(lines, -len(lines)):
                canvas.text(
                    metrics.body_x, metrics.taps_y - 3 + row * small.height, line, small, layout.dim
                )
        else:
            canvas.text(metrics.body_x, y, label, font, layout.ink)
        layout.right(y, value, font, layout.accent if place == index else layout.dim)
