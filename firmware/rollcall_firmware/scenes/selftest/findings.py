"""The end of the self-test: the clock and storage are tried, and all is listed."""

from rollcall import calendar
from rollcall.words.upkeep import saving_problem
from rollcall_firmware.kernel.scenes import SELF_TEST, Route
from rollcall_firmware.kernel.screen import UNLABELLED
from rollcall_firmware.widgets.lists import ListScreen
from rollcall_firmware.widgets.pages import Pages
from rollcall_firmware.widgets.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.widgets.rows import Rows

GOOD, WRONG, ABSENT = range(3)
_SHOWN, _SPOKEN = ("Good", "Wrong", "None"), ("yes", "error", "no")


class Finding:
    def __init__(self, name: str, verdict: int, text: str) -> None:
        """What was tested, how it went, and what that means or what to do."""
        self.name, self.verdict, self.text = name, verdict, text
        self.heading = name + ": " + _SHOWN[verdict]


def _test_clock(app: "App") -> Finding:
    now = app.board.clock.now()
    time = now and "It says %s %02d:%02d." % (calendar.iso(now[0]), now[1][0], now[1][1])
    if not app.board.has_clock_chip():
        return Finding("Clock", ABSENT, "No DS3231 answers, so the date is lost with the power.")
    if time:
        return Finding("Clock", GOOD, time)
    advice = "The DS3231 answers, but is not set. Run rollcall pull. "
    return Finding("Clock", WRONG, advice + "If it forgets again, change its coin cell.")


def _test_storage(app: "App") -> Finding:
    store = app.board.store
    store.tidy(force=True)  # which writes to both kinds of flash, and reads it back
    if store.problem or not store.saving:
        return Finding("Storage", WRONG, saving_problem(app.session) + " Run rollcall doctor.")
    return Finding("Storage", GOOD, "A save was written, and read back.")


def conclude(app: "App", findings: "list[Finding]") -> "Findings":
    findings = findings + [_test_clock(app), _test_storage(app)]
    verdicts = [finding.verdict for finding in findings]
    return Findings(app, findings, verdicts.index(WRONG) if WRONG in verdicts else 0)


class Findings(ListScreen):
    title = "Self test"
    longs = UNLABELLED

    def __init__(self, app: "App", findings: "list[Finding]", row: int) -> None:
        super().__init__(app)
        self._findings, self.index = findings, row

    def route(self) -> Route:
        found = [(each.name, each.verdict, each.text) for each in self._findings]
        return Route(SELF_TEST, self.index, *found)

    def make_rows(self) -> "Rows":
        return [self._row(finding) for finding in self._findings]

    def _row(self, finding: Finding) -> Row:
        def explain() -> None:
            self.app.open(Pages(self.app, ((finding.heading, finding.text),), (self.again(),)))

        note = finding.text if len(finding.text) < 50 else "Choose it to read more."
        return Row(finding.name, _SHOWN[finding.verdict], note, explain)

    def again(self) -> str:
        finding = self._findings[self.index]
        name = {"Buttons": "Button", "Sound": "Sounds"}.get(finding.name, finding.name)
        return "%s test, %s." % (name, _SPOKEN[finding.verdict])

    def detail(self) -> str:
        return " ".join(["%s. %s" % (each.heading, each.text) for each in self._findings])
