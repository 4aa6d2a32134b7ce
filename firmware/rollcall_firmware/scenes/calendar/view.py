"""What the calendar hands to its layouts, and the drawing that they share."""

from rollcall import calendar
from rollcall.play.dates import dailies, round_at
from rollcall.play.sheet_standings import ledger_of
from rollcall.play.trend import GAMES
from rollcall.words.standings import date_state
from rollcall_firmware.widgets import marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout

WEEKS = 6  # the most that a month has a part in
_LEAST_SCALE = 20  # points, or a run of good games would look dramatic


class Month:
    def __init__(self, app: "App", today: int, day: int) -> None:
        self._session, self.today = app.session, today
        self.called, self.number = app.session.called, app.session.player % 10
        ledger = ledger_of(app.session)
        self.streak, self.tally = ledger.streak(app.session.today()), ledger.tallies["daily"]
        self.paints = marks.paints(app.layout, marks.OF_DAYS)
        self.costs: "list[int | None]" = []
        self.first = self.last = 0  # the month's days, as day_number()s
        self.select(day)

    def select(self, day: int) -> None:
        self.day, self.date = day, calendar.from_day_number(day)
        if not self.first <= day <= self.last:
            self.first = day + 1 - self.date[2]
            self.last = self.first - 1 + calendar.days_in_month(*self.date[:2])
            self._played = dailies(self._session, self.first, self.last)
        round = round_at(self._session, self.date)
        self.has_result = day in self._played and not round
        self.state = date_state(self._played.get(day), round)

    @property
    def monday(self) -> int:
        """The day in the first week's first place."""
        return self.first - calendar.weekday(self.first)

    def squares(self, week: int, unplayed: str) -> str:
        days = range(self.monday + 7 * week, self.monday + 7 * week + 7)
        return "".join(
            [
                marks.day_mark(self._played.get(day), day == self.today, unplayed)
                if self.first <= day <= self.last
                else marks.BLANK
                for day in days
            ]
        )


def draw_trend(layout: "Layout", view: Month, x: int, y: int, height: int) -> None:
    """Bars that stand on `y` and reach to the right edge, with the latest picked out."""
    pitch = (layout.metrics.width - layout.metrics.margin - x) // GAMES
    most = max([cost or 0 for cost in view.costs] + [_LEAST_SCALE])
    layout.canvas.box(x, y + 1, pitch * GAMES, 1, layout.dim)
    for at, cost in enumerate(view.costs):
        if cost is not None:
            ink = layout.accent if at == len(view.costs) - 1 else layout.good
            size = 1 + (height - 1) * cost // most
            layout.canvas.box(x + at * pitch, y - size, pitch - layout.metrics.stroke, size, ink)
