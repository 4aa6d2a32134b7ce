"""The history of games, everyone's, newest first."""

from rollcall_firmware.widgets.lists import ListScreen

from .logged import Entry, entry_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.reading import LoggedGame
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.kernel.scenes import Route
    from rollcall_firmware.widgets.rows import Rows


class History(ListScreen):
    title = "History"

    def route(self) -> "Route | None":
        return self.route_from_beneath()

    def make_rows(self) -> "Rows":
        self._log = _LogRows(self.app)
        return self._log

    def again(self) -> str:
        return self._log[self.index].spoken


class _LogRows:
    """The log as rows, newest first. It is far too long to hold, so a page of it is read."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._history = history = app.board.store.history
        self._last = history.last
        self._count = self._last - history.first + 1
        self._start = -1
        self._games: "dict[int, LoggedGame]" = {}
        self._entries: "dict[int, Entry]" = {}

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Entry:
        room = self._app.layout.metrics.list_rows
        if self._start != index - index % room:
            self._start, self._games, self._entries = index - index % room, {}, {}
            newest = self._last - self._start
            for game in self._history.entries(max(newest - room, 0)):
                if game.serial > newest:
                    break
                self._games[self._last - game.serial] = game
        if index not in self._games:
            return Entry("Lost game", "", "This part of the log is unreadable.", "Lost game.")
        if index not in self._entries:
            self._entries[index] = entry_for(self._app, self._games[index])
        return self._entries[index]
