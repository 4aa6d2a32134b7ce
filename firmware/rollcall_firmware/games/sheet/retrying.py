"""Another try at a costly move of a game that has ended. Nothing here is saved."""

from rollcall.errors import IllegalMove
from rollcall_firmware.ticks import FOREVER

from .menus import READER, REVIEWING
from .playing import STEP_IN, Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record
    from rollcall_firmware.shell.app import App

    from .coach_reasons import Told

    # The turns of the moves to try again, how many have been, and how many of those were right.
    Course = tuple[list[int], int, int]
    # What each move costs, the moves that pass, the hint, and the page that says why.
    Answers = tuple[dict[str, int], str, Told, Told]

_PASSED = "games.sheet.asking.passed"


class Retry(Play):
    """It is given its answers, since a board has no room for the coach beside it."""

    place = ()

    def __init__(
        self, app: "App", ended: "Record", course: "Course", position: "Record", answers: "Answers"
    ) -> None:
        super().__init__(app, position)
        self._ended, self._course = ended, course
        self._costs, self._passing, self._hint, self._why = answers
        self._count = "%d of %d" % (course[1] + 1, len(course[0]))
        self._coached = True
        self._shown = False
        self.view.event = ""

    def enter(self) -> None:
        super().enter()
        self.view.notes = "Retry %s." % self._count, "Find the best move"

    def ahead(self, action: int) -> str:
        return ""

    def tick(self, now: int) -> int:
        return FOREVER

    def describe(self) -> str:
        return "Try again, %s. %s" % (self._count, self.again())

    def open_menu(self) -> None:
        app = self.app

        def skip() -> None:
            app.close(quietly=True)
            self._go_on()

        rows = (
            ("Read the sheet", "", "", lambda: app.swap(READER, self.record, "")),
            ("Go on", "", "Skip this position.", skip),
            ("Done", "", "Go back to the result.", lambda: app.close(len(app.screens) - 2)),
        )
        app.open("menus.dialogs.Question", "Menu", "", rows, "", False)

    def toggle(self, die: int) -> None:
        if not self.record.game.rolls_left:
            raise IllegalMove("no rolls left")
        self.record.game.toggle(die)

    def hint(self, move: str = "") -> None:
        self._shown = True
        self.tell(*(self._why if self.view.hint else self._hint))

    def allows(self, move: str) -> bool:
        """A move is judged, and never made."""
        cost = self._costs[move]
        if move in self._passing:
            self.app.open(_PASSED, self, cost, self._hint, lambda: self._go_on(not self._shown))
        else:
            self.app.open(STEP_IN, self, move, cost, ("Skip", "go on", self._go_on))
        return False

    def _go_on(self, found: bool = False) -> None:
        turns, tried, right = self._course
        tried, right, app = tried + 1, right + found, self.app
        if tried < len(turns):
            app.switch(REVIEWING, self._ended, (turns, tried, right), over=len(app.screens) - 1)
        else:
            text, words = "You got %d of %d right.", "Done. %d of %d right."
            pages = (("Retry", text % (right, tried)),), (words % (right, tried),), True
            app.swap("menus.dialogs.Pages", *pages)
