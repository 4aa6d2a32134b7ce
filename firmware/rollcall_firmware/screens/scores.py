"""Bests, averages, the streak, and the history of games."""

from rollcall import calendar
from rollcall.sheet.ledger import uncounted
from rollcall.sheet.parsing import parse, parse_head
from rollcall.sheet.record import DAILY, PRACTICE, BadRecord

from .base import ListScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.protocol import LoggedGame

    from ..app import App
    from ..layouts.views import Row, Rows

_WINDOW = 10  # games read from flash at a time


def _nothing() -> None:
    pass


class Scores(ListScreen):
    title = "Scores"

    def make_rows(self) -> "Rows":
        app = self.app
        ledger, store = app.session.ledger, app.board.store
        logged = store.last - store.first + 1 if store.last else 0
        rows: "list[Row]" = [
            ("History", str(logged), "Every game in the log, newest first.", self._history),
            ("Daily streak", str(ledger.streak(app.session.today())), "", _nothing),
            ("Best streak", str(ledger.best_streak), "", _nothing),
        ]
        note = "Assisted games and replays are left out."
        for mode, name in ((DAILY, "Daily"), (PRACTICE, "Practice")):
            tally = ledger.tallies[mode]
            if tally.games:
                rows.append((name + " best", str(tally.best), note, _nothing))
                rows.append((name + " average", str(tally.average), note, _nothing))
            rows.append((name + " games", str(tally.games), note, _nothing))
        return rows

    def _history(self) -> None:
        if self.app.board.store.last:
            self.app.open(History(self.app))
        else:
            self.app.say("No games.")


class History(ListScreen):
    title = "History"

    def make_rows(self) -> "Rows":
        return _LogRows(self.app)

    def again(self) -> str:
        label, value, _, _ = self.rows[self.index]
        words = label.split()
        if words[0] == "Practice":
            words[1:] = list(words[1])
        elif words[0] == "Daily":
            months = [calendar.month_name(month) for month in range(1, 13)]
            words[2] = [name for name in months if name.startswith(words[2])][0]
        ending = ", not counted." if value.startswith("(") else "."
        return "%s, %s%s" % (" ".join(words), value.strip("()"), ending)


class _LogRows:
    """The log as rows, newest first. It is far too long to hold, so a window of it is read."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._store = app.board.store
        self._last = self._store.last
        self._count = self._last - self._store.first + 1
        self._start = -1
        self._rows: "dict[int, Row]" = {}

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> "Row":
        if self._start < 0 or not self._start <= index < self._start + _WINDOW:
            self._start = index - index % self._app.layout.list_rows
            newest = self._last - self._start
            self._rows = {}
            for entry in self._store.entries(max(newest - _WINDOW, 0)):
                if entry.serial > newest:
                    break
                self._rows[self._last - entry.serial] = self._row(entry)
        return self._rows.get(index) or (
            "Lost game",
            "",
            "This part of the log is unreadable.",
            _nothing,
        )

    def _row(self, entry: "LoggedGame") -> "Row":
        if entry.record.startswith("C"):
            from ..cards import history_row

            return history_row(self._app, entry)
        try:
            record = parse_head(entry.record)
        except BadRecord:
            return "Game", str(entry.total), "It needs a newer Roll Call.", _nothing
        date = record.table.date
        label = "Daily " + calendar.short(date) if date else "Practice " + record.table.code
        note = uncounted(record)
        value = ("(%d)" if note else "%d") % entry.total
        return label, value, note, lambda: self._open(entry)

    def _open(self, entry: "LoggedGame") -> None:
        from .result import Result

        self._app.open(Result(self._app, parse(entry.record), fresh=False))
