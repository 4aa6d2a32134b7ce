"""Home in the compact layout: the Daily and its week, above a row of pictures."""

from rollcall_firmware.ui.tiles import ARROWS
from rollcall_firmware.widgets import marks
from rollcall_firmware.widgets.compact import row as list_row
from rollcall_firmware.widgets.shapes import frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

    from .home import Home


def head(layout: "Layout", home: "Home") -> None:
    """For the large view."""
    if layout.canvas.part("home head", (home.app.session.called, home.card.streak)):
        layout.text(0, 0, home.app.session.called[:12] or "ROLL CALL")
        marks.streak(layout, 0, home.card.streak)


def home(layout: "Layout", home: "Home") -> None:
    canvas, metrics, card, row = layout.canvas, layout.metrics, home.card, home.rows[home.index]
    (top, height), pitch, first = metrics.home_row, metrics.key_pitch - 1, home.first_in_view
    if canvas.part("card", card):
        canvas.text(0, 10, card.week, layout.tiles(metrics.marks), layout.ink)
        marks.streak(layout, 9, card.streak)
    if canvas.part("pictures", first):
        icons = layout.tiles(metrics.icons)
        for place in range(first, min(first + 5, len(home.rows))):
            x = (place - first) * pitch + (pitch - icons.width) // 2 + 2
            canvas.sprite(x, top + 3, icons, home.icons[place], layout.ink)
        layout.text(0, top + 7, ARROWS[2] * (first > 1))
        layout.flush(top + 7, ARROWS[3] * (first + 5 < len(home.rows)))
    if canvas.part("choice", (home.index, card)):
        called = home.app.session.called
        list_row(layout, 0, "Daily" + (called and ": " + called[:9]), card.state, not home.index)
        if home.index:
            frame(layout, (home.index - first) * pitch + 3, top + 1, pitch - 3, height, layout.ink)
        name = row.label + (row.value and ": " + row.value) if home.index else card.when
        battery = "" if home.percent is None else "%d%%" % home.percent
        layout.text(0, top + height + 1, name[: metrics.columns - len(battery) - bool(battery)])
        layout.flush(top + height + 1, battery)
        layout.text(0, metrics.status_y, row.note)
