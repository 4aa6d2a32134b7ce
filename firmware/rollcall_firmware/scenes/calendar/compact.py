"""The calendar in the compact layout. Only the selected day has its number."""

from rollcall import calendar
from rollcall_firmware.widgets import marks
from rollcall_firmware.widgets.shapes import frame

from .view import WEEKS, draw_trend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

    from .view import Month

_RIGHT = 68


def month(layout: "Layout", view: "Month") -> None:
    canvas, (x, top, pitch) = layout.canvas, layout.metrics.weeks
    tiles = layout.tiles(layout.metrics.marks)
    if canvas.part("month", view.first):
        layout.text(0, 0, "%s %d" % (calendar.month_name(view.date[1])[:3], view.date[0]))
        if view.called:
            layout.flush(0, view.called[:12])
        else:
            marks.streak(layout, 0, view.streak)
        for week in range(WEEKS):
            canvas.text(x, top + week * pitch, view.squares(week, marks.DOT), tiles, layout.ink)
    if canvas.part("day", view.day):
        week, place = divmod(view.day - view.monday, 7)
        y = top + week * pitch - 1
        frame(layout, x + place * tiles.width, y, tiles.width, tiles.height + 1, layout.ink)
        layout.text(_RIGHT, 10, "%s %d" % (calendar.weekday_name(view.day), view.date[2]))
        layout.text(_RIGHT, 19, view.state.partition(",")[0])
    if canvas.part("trend", tuple(view.costs)):
        layout.text(_RIGHT, 29, "Choices cost")
        draw_trend(layout, view, _RIGHT, 51, 13)
