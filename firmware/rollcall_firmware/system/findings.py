"""The end of the self-test: the clock and storage are tried, and all is listed."""

from rollcall import calendar
from rollcall.words.upkeep import saving_problem
from rollcall_firmware.menus import ListScreen
from rollcall_firmware.shell import UNLABELLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.interfaces.rows import Row, Rows
    from rollcall_firmware.shell.app import App

    # What was tested, the verdict, and what that means or what to do.
    Finding = tuple[str, int, str]

GOOD, WRONG, ABSENT = range(3)
_SHOWN, _SPOKEN = ("Good", "Wrong", "None"), ("yes", "error", "no")


def _test_clock(app: "App") -> "Finding":
    now = app.board.clock.now()
    time = now and "It says %s %02d:%02d." % (calendar.iso(now[0]), now[1][0], now[1][1])
    if not app.board.has_clock_chip():
        return "Clock", ABSENT, "No DS3231 answers, so the date is lost with the power."
    if time:
        return "Clock", GOOD, time
    advice = "The DS3231 answers, but is not set. Run rollcall pull. "
    return "Clock", WRONG, advice + "If it forgets again, change its coin cell."


def _test_storage(app: "App") -> "Finding":
    store = app.board.store
    store.tidy(force=True)  # which writes to both kinds of flash, and reads it back
    if store.problem or not store.saving:
        return "Storage", WRONG, saving_problem(app.session) + " Run rollcall doctor."
    return "Storage", GOOD, "A save was written, and read back."


class Findings(ListScreen):
    title = "Self test"
    longs = UNLABELLED

    def __init__(self, app: "App", findings: "list[Finding]") -> None:
        super().__init__(app)
        self._findings = findings + [_test_clock(app), _test_storage(app)]
        verdicts = [finding[1] for finding in self._findings]
        self.index = verdicts.index(WRONG) if WRONG in verdicts else 0

    def make_rows(self) -> "Rows":
        return [self._row(*finding) for finding in self._findings]

    def _row(self, name: str, verdict: int, text: str) -> "Row":
        def explain() -> None:
            self.app.open(
                "menus.dialogs.Pages", ((name + ": " + _SHOWN[verdict], text),), (self.again(),)
            )

        return name, _SHOWN[verdict], text if len(text) < 50 else "Choose it to read more.", explain

    def again(self) -> str:
        name, verdict, _ = self._findings[self.index]
        name = {"Buttons": "Button", "Sound": "Sounds"}.get(name, name)
        return "%s test, %s." % (name, _SPOKEN[verdict])

    def detail(self) -> str:
        return " ".join(
            "%s: %s. %s" % (name, _SHOWN[verdict], text) for name, verdict, text in self._findings
        )
