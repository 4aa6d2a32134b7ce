"""Lists, pages of text, fields and a progress bar, in the compact layout."""

from rollcall_firmware.ui.tiles import POINTER

from .large import large_row
from .text import pad, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.ui import Layout
    from rollcall_firmware.widgets.rows import Rows


def menu(layout: "Layout", title: str, text: str, rows: "Rows", index: int) -> None:
    metrics = layout.metrics
    lines = wrap(text, metrics.columns)
    room = metrics.list_rows - len(lines)
    page(layout, title, "%d/%d" % (index + 1, len(rows)) if len(rows) > room else "", lines)
    pitch = metrics.row_pitch
    list_rows(layout, metrics.body_y + len(lines) * pitch + 1, pitch, rows, index, room)


def page(layout: "Layout", title: str, place: str, lines: "Sequence[str]") -> None:
    metrics = layout.metrics
    if layout.canvas.part("head", (title, place)):
        layout.text(0, 0, title)
        layout.flush(0, place)
        layout.canvas.box(0, metrics.rule_y, metrics.width, 1, layout.ink)
    if layout.canvas.part("body", lines):
        for number, line in enumerate(lines):
            layout.text(0, metrics.body_y + number * metrics.row_pitch, line)


def fields(layout: "Layout", title: str, prompt: str, texts: "Sequence[str]", index: int) -> None:
    metrics, letter = layout.metrics, 2 * layout.font.width
    page(layout, title, "", wrap(prompt, metrics.columns))
    layout.canvas.part("fields")
    x, y = (metrics.width - letter * len(" ".join(texts))) // 2, metrics.middle_y
    for place, text in enumerate(texts):
        layout.canvas.headline(x, y, text, layout.font, layout.ink, 2)
        if place == index:
            under = y + 2 * layout.font.height + 1
            layout.canvas.box(x, under, letter * len(text) - 2, 2, layout.ink)
        x += letter * (len(text) + 1)


def progress(layout: "Layout", title: str, text: str, done: int, total: int) -> None:
    metrics = layout.metrics
    page(layout, title, "", wrap(text, metrics.columns))
    if layout.canvas.part("progress", done):
        y = metrics.middle_y + 9
        layout.canvas.box(0, y, metrics.width * done // total, 5, layout.ink)
        layout.canvas.box(0, y + 5, metrics.width, 1, layout.ink)


def list_rows(layout: "Layout", top: int, pitch: int, rows: "Rows", index: int, room: int) -> None:
    if layout.large:
        large_row(layout, top, rows, index)
        return
    layout.canvas.part("rows")
    first = index - index % room
    layout.rows_shown = (top, pitch, first, min(room, len(rows) - first))
    for place in range(first, min(first + room, len(rows))):
        label = (POINTER if place == index else " ") + rows[place].label
        row(layout, top + (place - first) * pitch, label, rows[place].value, place == index)
    if len(rows) > room:  # a scroll bar
        height = max(room * pitch // -(-len(rows) // room), 3)
        y = top + min(room * pitch * first // len(rows), room * pitch - height)
        layout.canvas.box(layout.metrics.width - 1, y, 1, height, layout.ink)


def row(layout: "Layout", y: int, label: str, value: str, selected: bool) -> None:
    line = pad(label, layout.metrics.columns - len(value)) + value
    layout.canvas.text(1, y, line, layout.font, layout.selected if selected else layout.ink)
