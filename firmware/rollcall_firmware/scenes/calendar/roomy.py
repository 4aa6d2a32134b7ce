"""The calendar in the roomy layout."""

from rollcall import calendar
from rollcall_firmware.widgets import marks
from rollcall_firmware.widgets.colours import player_ink
from rollcall_firmware.widgets.shapes import fitting, frame

from .view import WEEKS, draw_trend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

    from .view import Month

_TREND_Y, _STATE_Y, _NAME_Y = 100, 170, 187


def month(layout: "Layout", view: "Month") -> None:
    canvas, metrics, small = layout.canvas, layout.metrics, layout.small
    (x, top, pitch), tiles = metrics.weeks, layout.tiles(metrics.marks)
    right = x + 7 * tiles.width + 2 * metrics.margin + 2
    cell, inset = "%%-%ds" % (tiles.width // small.width), (tiles.width - 2) // 2 - small.width
    if canvas.part("figures", True):
        marks.streak(layout, 1, view.streak)
        canvas.text(x + inset + 3, 21, "".join([cell % it for it in "MTWTFSS"]), small, layout.dim)
        for y, name, figure in ((24, "Best", view.tally.best), (60, "Average", view.tally.average)):
            text = str(figure) if view.tally.games else "-"
            left = metrics.width - metrics.margin - 2 * layout.font.width * len(text)
            canvas.text(right, y + 14, name if left > right + 44 else name[:4], small, layout.dim)
            canvas.headline(left, y, text, layout.font, layout.ink, 2)
        canvas.text(x, _NAME_Y, view.called, layout.font, player_ink(layout, view.number, True))
    if canvas.part("month", view.first):
        title = "%s %d" % (calendar.month_name(view.date[1]), view.date[0])
        canvas.text(x, 1, title, layout.font, layout.accent)
        for week in range(WEEKS):
            canvas.text(x, top + week * pitch, view.squares(week, marks.BLANK), tiles, view.paints)
    if canvas.part(marks.over_marks(layout), view.first):
        for week in range(WEEKS):
            monday = view.monday + 7 * week
            days = range(monday, min(monday + 7, view.last + 1))
            cells = [cell % ("%2d" % (day + 1 - view.first) * (day >= view.first)) for day in days]
            past = min(max(view.today + 1 - monday, 0), 7)
            y = top + week * pitch + (tiles.height - small.height) // 2
            canvas.text(x + inset, y, "".join(cells[:past]), small, layout.ink)
            canvas.text(x + inset + past * tiles.width, y, "".join(cells[past:]), small, layout.dim)
    if canvas.part("day", view.day):
        week, place = divmod(view.day - view.monday, 7)
        left, y = x + place * tiles.width - 2, top + week * pitch - 2
        frame(layout, left, y, tiles.width + 2, tiles.height + 4, layout.ink)
        words = "%s %s: %s" % (calendar.weekday_name(view.day)[:3], view.date[2], view.state)
        canvas.text(x, _STATE_Y, words, fitting(layout, words, metrics.width - 2 * x), layout.ink)
    if canvas.part("trend", tuple(view.costs)):
        latest = "" if None in view.costs[-1:] else "".join(map(str, view.costs[-1:]))
        canvas.text(right, _TREND_Y, "Choices cost", small, layout.dim)
        layout.right(_TREND_Y, latest, small, layout.accent)
        draw_trend(layout, view, right, _STATE_Y - 8, _STATE_Y - _TREND_Y - 24)
