"""Home: the games, and the way to everything else."""

from rollcall_firmware.games.listing import BARS, LISTINGS, SLIDERS
from rollcall_firmware.games.opening import open_mode
from rollcall_firmware.games.sheet.today import Today
from rollcall_firmware.kernel.keymap import BACK, HINT, OTHER, TILES
from rollcall_firmware.kernel.scenes import (
    CALENDAR,
    HELP,
    HOME,
    RIVALS,
    SCORES,
    SETTINGS,
    WHOSE,
    Route,
)
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets import marks
from rollcall_firmware.widgets.large import large_row
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.rows import Row

from . import compact, roomy
from .card import DailyCard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.games.listing import Listing, Way
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout
    from rollcall_firmware.widgets.rows import Rows

_LOW_BATTERY = 15  # percent


class Home(ListScreen):
    title = "Home"
    controls = TILES

    def __init__(self, app: "App", row: int) -> None:
        super().__init__(app)
        self.index = row
        # Every arrow of a pad moves here, so its menu key stands in for OTHER.
        self.longs = ("", "Rivals", "Help" * (app.keymap.press_for(OTHER, TILES) is None), "", "")
        self.icons = [listing.icon for listing in LISTINGS] + [BARS, SLIDERS]
        self.day_paints = marks.paints(app.layout, marks.OF_DAYS)

    def _first_row(self) -> int:
        """The game that was just left, or else the Daily until that is done."""
        session = self.app.session
        left = session.store.get("mode")
        for row, listing in enumerate(LISTINGS):
            if left in listing.keys and session.saved(left):
                return row
        return 0 if self.card.invites else 1

    @property
    def first_in_view(self) -> int:
        """Of the rows that have a picture. Five fit."""
        return max(self.index - 4, 1)

    def route(self) -> Route:
        return Route(HOME, self.index)

    def make_rows(self) -> "Rows":
        app = self.app
        self.percent, self.card = app.board.battery(), DailyCard(app.session)
        if self.index < 0:
            self.index = self._first_row()
        # By ear, the figures come first, since a picture of a month tells a listener nothing.
        scores = Route(SCORES if app.session.setting("speech") else CALENDAR)
        rows = [self._row(listing) for listing in LISTINGS] + [
            Row("Scores", "", "Calendar, bests, history", lambda: app.visit(scores)),
            Row("Settings", "", "Speech, players, display", lambda: app.visit(Route(SETTINGS))),
        ]
        rows[0].value = self.card.value
        if self.card.unfinished:
            rows[0].note = "Unfinished: not today's"
        return rows

    def enter(self) -> None:
        super().enter()
        self.taps = ("Player" * bool(self.app.session.called), "Prev", "Help", "Next", "Choose")

    def act(self, action: int) -> None:
        if action == OTHER:
            self.open_menu()
        elif action == HINT:
            self.app.visit(Route(RIVALS))
        elif action == BACK and self.taps[BACK]:
            self.app.visit(Route(WHOSE))
        else:
            super().act(action)

    def open_menu(self) -> None:
        self.app.visit(Route(HELP))

    def draw(self, layout: "Layout") -> None:
        if layout.roomy:
            roomy.head(layout, self)
        if not layout.large:
            (roomy.home if layout.roomy else compact.home)(layout, self)
            return
        if not layout.roomy:
            compact.head(layout, self)
        large_row(layout, layout.metrics.body_y, self.rows, self.index)

    def describe(self) -> str:
        low = self.percent is not None and self.percent <= _LOW_BATTERY
        return "Battery low. " * low + self.app.whose + super().describe()

    def again(self) -> str:
        more = "" if self.index else self.card.more
        return super().again() + (" %s." % more if more else "")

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
            if way.scene:
                return Row(way.label, "", way.note, lambda: app.visit(Route(way.scene)))
            value = "Go on" * bool(app.session.saved(way.key))
            return Row(way.label, value, way.note, lambda: open_mode(app, way.key))

        return [row(way) for way in self._modes]
