"""A month of Dailies, any of which can be opened, and the trend of what choices cost."""

from rollcall import calendar
from rollcall.coach.coach import Coach
from rollcall.coach.value_table import BadValueTable
from rollcall.coach.workspace import Workspace
from rollcall.play.today import attempt_at, own_record
from rollcall.play.trend import Trend
from rollcall.sheet.record import DAILY
from rollcall_firmware.games.sheet.coach_table import open_table
from rollcall_firmware.kernel.keymap import CHOOSE, HINT, NEXT, OTHER, PREVIOUS, SLIDER
from rollcall_firmware.kernel.scenes import CALENDAR, NEW_GAME, SCORES, VERDICT, Route
from rollcall_firmware.kernel.screen import Screen
from rollcall_firmware.kernel.ticks import FOREVER
from rollcall_firmware.widgets import large
from rollcall_firmware.widgets.thinking import as_a_job

from . import compact, roomy
from .view import Month

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


def main(app: "App", day: int = 0) -> None:
    app.open(Calendar(app, day))


class Calendar(Screen):
    controls = SLIDER
    longs = ("", "Month", "Menu", "", "")

    def __init__(self, app: "App", day: int) -> None:
        super().__init__(app)
        session = app.session
        date = session.today() or app.board.installed or (2026, 1, 1)
        # With no clock, today is taken to be the date of the Daily that was begun last.
        today = not session.today() and session.setting("date") or calendar.day_number(date)
        self.view = Month(app, today, min(day or today, today))
        self._trend = trend = Trend(session)
        self.view.costs = trend.costs
        self._has_coach = True

    def route(self) -> Route:
        return Route(CALENDAR, self.view.day)

    def _review(self) -> "Iterator[None]":
        """One game, since to remember its cost may take the buffer."""
        trend, space = self._trend, Workspace(self.app.board.buffer)
        missing = trend.costs.count(None)
        try:
            for _ in trend.work(Coach(open_table(), space)):
                if missing != trend.costs.count(None):
                    return
                yield
        except BadValueTable:  # the bars that are missing stay so
            self._has_coach = False

    def tick(self, now: int) -> int:
        app, trend = self.app, self._trend
        if app.sound.busy or not (self._has_coach and None in trend.costs):
            return FOREVER
        if not as_a_job(app, self._review, now):
            trend.remember()
            app.dirty = True
        return 0

    def act(self, action: int) -> None:
        view = self.view
        if action in (PREVIOUS, NEXT):
            self.select(view.day + (1 if action == NEXT else -1))
        elif action == HINT:
            self.select(view.first - 1)
        elif action == OTHER:
            self.app.pass_on(Route(SCORES))
        elif action == CHOOSE:
            self.app.visit(self._opening())
        else:
            super().act(action)

    def select(self, day: int) -> None:
        self.view.select(min(max(day, 1), self.view.today))
        self.app.say(self._date_said())

    def _opening(self) -> Route:
        """A day's result, or else its game."""
        view, session = self.view, self.app.session
        game = attempt_at(session, view.date) if view.has_result else None
        if game:
            return Route(VERDICT, own_record(game), None, True)
        return Route(NEW_GAME, DAILY, view.date if view.day < view.today else session.today())

    def draw(self, layout: "Layout") -> None:
        view = self.view
        last = "Open" if view.has_result else "Play"
        self.taps = ("Back", "Prev", "Games", "Next" * (view.day < view.today), last)
        if layout.large:
            text = "%s\n%s" % (calendar.short(view.date), view.state)
            large.write(layout, 0, large.floor(layout), text)
        else:
            (roomy.month if layout.roomy else compact.month)(layout, view)

    def _date_said(self) -> str:
        return "%s. %s." % (calendar.spoken(self.view.date), self.view.state)

    def describe(self) -> str:
        return "%sCalendar. %s" % (self.app.whose, self._date_said())

    def again(self) -> str:
        costs = ", ".join([str(cost) for cost in self.view.costs if cost is not None])
        return self._date_said() + (costs and " Choices cost %s." % costs)
