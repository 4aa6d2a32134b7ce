"""Settings."""

from rollcall import __version__, calendar
from rollcall.store.upkeep.wipe import wipe
from rollcall_firmware.kernel.buttons import LONG_PRESS_MS
from rollcall_firmware.kernel.scenes import HOME, SELF_TEST, SETTINGS, Route
from rollcall_firmware.widgets.dialogs import confirmation
from rollcall_firmware.widgets.fields import DateFields
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.pages import Pages
from rollcall_firmware.widgets.rows import Row

from .players import Manage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Rows

_OFF_ON = ("Off", "On")
_LIMITS = (5, 10, 20, 50, 100)  # in tenths of a point


def main(app: "App", row: int = 0) -> None:
    app.open(Settings(app, row))


class Settings(ListScreen):
    title = "Settings"

    def __init__(self, app: "App", row: int) -> None:
        super().__init__(app)
        self.index = row

    def route(self) -> Route:
        return Route(SETTINGS, self.index)

    def make_rows(self) -> "Rows":
        app, choice = self.app, self._choice
        seconds = ["%d.%d" % divmod(ms // 100, 10) for ms in LONG_PRESS_MS]
        both = " and ".join(map(self.app.keymap.name, self.app.keymap.both))
        rows = [
            choice("Speech", "speech", ("Off", "Full", "Terse"), "Or hold %s together." % both),
            choice("Volume", "volume", "12345", "", 1),
            choice("Sounds", "sounds", ("Off", "On", "Dice beeps"), "Beeps count out each die."),
            choice("Trainer", "trainer", _OFF_ON, "Rates each Practice move. Counts as assisted."),
            choice("Animation", "animation", _OFF_ON, "Tumbling dice and banners."),
            choice("Large view", "large", _OFF_ON, "Only the dice and the selected line."),
        ]
        if self.app.session.setting("trainer"):
            rows.insert(4, self._limit())
        if self.app.layout.colour:
            rows.append(choice("High contrast", "contrast", _OFF_ON, "White and yellow on black."))
        rows.append(choice("Long press", "press", seconds, "How many seconds make a press long."))
        today = self.app.session.today()
        if today:  # with no clock, each Daily asks for the date instead
            rows.append(Row("Date", calendar.spoken(today), "Correct the clock.", self._ask_date))
        if app.routes[0].scene == HOME and not app.routes[2:]:  # not in the middle of a game
            rows.append(
                Row("Players", "", "Add, name or remove one.", lambda: app.open(Manage(app)))
            )
        return rows + [
            Row("Self test", "", "Check the buttons, display and parts.", self._self_test),
            Row("Erase all", "", "Every player, game, best and streak.", self._ask_erase),
            Row("Version", __version__, ""),
        ]

    def again(self) -> str:
        version = self.rows[self.index].value == __version__
        return "Version, %s." % __version__.replace(".", " ") if version else super().again()

    def _choice(
        self, label: str, name: str, values: "Sequence[str]", note: str, first: int = 0
    ) -> "Row":
        """A row that steps through its values, which are stored as numbers from `first`."""
        app = self.app
        place = (app.session.setting(name) - first) % len(values)

        def change() -> None:
            app.session.change(name, (place + 1) % len(values) + first)
            app.apply_settings()
            if name in ("volume", "sounds"):
                app.sound.effect("score")
            self.changed()

        return Row(label, values[place], note, change)

    def _limit(self) -> "Row":
        """Text play can set any number of tenths, so this is not a place in a list."""
        session = self.app.session
        limit = session.setting("limit")

        def change() -> None:
            session.change("limit", min([more for more in _LIMITS if more > limit] or [0]))
            self.changed()

        value = "%d.%d points" % divmod(limit, 10) if limit else "Off"
        return Row("Steps in", value, "The trainer asks before a move that costs more.", change)

    def _ask_date(self) -> None:
        def set_clock(date: "calendar.Date") -> None:
            now = self.app.board.clock.now()
            self.app.board.clock.set(date, now[1] if now else (12, 0, 0))
            self.app.session.change("date", calendar.day_number(date))
            self.app.close()

        self.app.open(DateFields(self.app, set_clock))

    def _self_test(self) -> None:
        self.app.visit(Route(SELF_TEST))

    def _ask_erase(self) -> None:
        app = self.app

        def erase() -> None:
            # Whoever needs these to use the handheld at all must not be stranded by this.
            needed = ("speech", "volume", "large", "contrast", "press")
            app.sound.stop()  # the store needs its buffer
            if wipe(app.board.store, {name: str(app.session.setting(name)) for name in needed}):
                app.reload()
                app.home()
            else:
                app.close()
                failed = ("Not erased", "The drive can't be written. Every game is still there.")
                app.open(Pages(app, (failed,), ("Error. Erase not done.",)))

        text = "Every player, game, best and streak will be lost."
        app.open(confirmation(app, "Erase all?", text, "Yes, erase", erase))
