"""Bests, averages, streaks, and the way to the history."""

from rollcall_firmware.games.listing import LISTINGS
from rollcall_firmware.games.sheet.today import Today
from rollcall_firmware.kernel.scenes import CALENDAR, RIVALS, SCORES, Route
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

from .history import History
from .wins import Wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.widgets.rows import Rows


class Scores(ListScreen):
    title = "Scores"

    def route(self) -> Route:
        return Route(SCORES, self.index)

    def make_rows(self) -> "Rows":
        app, history = self.app, self.app.board.store.history
        logged = history.last - history.first + 1 if history.last else 0
        rows = [Row("History", str(logged), "Every game in the log, newest first.", self._history)]
        if app.session.called:
            self.title = "Scores: " + app.session.called[:10]
            rows.append(Row("Today", "", "Everyone's Daily, ranked.", lambda: app.open(Today(app))))
            rows.append(Row("Wins", "", "Of games played together.", lambda: app.open(Wins(app))))
        month = "Any past Daily, and the cost of your choices."
        rows.append(Row("Calendar", "", month, lambda: app.pass_on(Route(CALENDAR))))
        for listing in LISTINGS:
            rows += listing.figures(app.session)
        ladder = "Your games against each level."
        return rows + [Row("Rivals", "", ladder, lambda: app.visit(Route(RIVALS)))]

    def describe(self) -> str:
        return self.app.whose + "Scores. " + self.again()

    def _history(self) -> None:
        if self.app.board.store.history.last:
            self.app.open(History(self.app))
        else:
            self.app.say("No games.")
