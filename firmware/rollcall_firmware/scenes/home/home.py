"""Home: the games, and the way to everything else."""

from rollcall import calendar
from rollcall_firmware.games.listing import LISTINGS, UNFINISHED
from rollcall_firmware.games.opening import open_mode
from rollcall_firmware.games.sheet.today import Today
from rollcall_firmware.kernel.keymap import BACK, OTHER
from rollcall_firmware.kernel.scenes import HELP, HOME, SCORES, SETTINGS, WHOSE, Route
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

from . import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.games.listing import Listing, Way
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout
    from rollcall_firmware.widgets.rows import Rows

_LOW_BATTERY = 15  # percent


class Home(ListScreen):
    title = "Home"
    longs = UNLABELLED

    def __init__(self, app: "App", row: int) -> None:
        super().__init__(app)
        self.index = row if row >= 0 else self._first_row()

    def _first_row(self) -> int:
        """The game that was just left, or else the first that is inviting."""
        session = self.app.session
        left = session.store.get("mode")
        for row, listing in enumerate(LISTINGS):
            if left in listing.keys and session.saved(left):
                return row
        return next(row for row, listing in enumerate(LISTINGS) if listing.invites(session))

    def route(self) -> Route:
        return Route(HOME, self.index)

    def make_rows(self) -> "Rows":
        app = self.app
        self._battery = app.board.battery()
        return [self._row(listing) for listing in LISTINGS] + [
            Row("Scores", "", "Bests, streak and history", lambda: app.visit(Route(SCORES))),
            Row("Settings", "", "Speech, players, display", lambda: app.visit(Route(SETTINGS))),
        ]

    def enter(self) -> None:
        super().enter()
        self.taps = ("Player" * bool(self.app.session.called), "Prev", "Help", "Next", "Choose")

    def act(self, action: int) -> None:
        if action == OTHER:
            self.app.visit(Route(HELP))
        elif action == BACK and self.taps[BACK]:
            self.app.visit(Route(WHOSE))
        else:
            super().act(action)

    def draw(self, layout: "Layout") -> None:
        draw = drawing.roomy if layout.roomy else drawing.compact
        draw(
            layout, self.app.session.called[:9] or "ROLL CALL", self.rows, self.index, self._battery
        )

    def describe(self) -> str:
        low = self._battery is not None and self._battery <= _LOW_BATTERY
        return "Battery low. " * low + self.app.whose + super().describe()

    def again(self) -> str:
        today, words = self.app.session.today(), super().again()
        if self.index:
            return words
        if self.rows[0].note.startswith(UNFINISHED):
            return words + " Not done."
        return words + " %s." % calendar.spoken(today) if today else words  # as the note has it

    def _row(self, listing: "Listing") -> Row:
        app = self.app

        def choose() -> None:
            if listing.modes:
                app.open(Modes(app, listing))
            elif app.session.called and listing is LISTINGS[0]:
                app.open(Today(app))  # which asks whose Daily, so that nobody uses up another's
            else:
                open_mode(app, listing.keys[0])

        row = listing.home_row(app.session)
        row.choose = choose
        return row


class Modes(ListScreen):
    """The ways to play one of Home's rows."""

    longs = UNLABELLED

    def __init__(self, app: "App", listing: "Listing") -> None:
        super().__init__(app)
        self.title, self._modes = listing.title, listing.modes
        left = app.session.store.get("mode")
        self.index = listing.keys.index(left) if left in listing.keys else 0

    def make_rows(self) -> "Rows":
        app = self.app

        def row(way: "Way") -> Row:
            value = "Go on" * bool(app.session.saved(way.key))
            return Row(way.label, value, way.note, lambda: open_mode(app, way.key))

        return [row(way) for way in self._modes]
