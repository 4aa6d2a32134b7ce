"""Another try at each costly move of a game that has ended. Nothing here is saved."""

from rollcall.errors import IllegalMove
from rollcall_firmware.ticks import FOREVER

from .menus import READER
from .playing import STEP_IN, Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record
    from rollcall_firmware.shell.app import App

    from . import Hint

_PASSED = "games.sheet.asking.passed"


class Retry(Play):
    """The position at turns[place]. So far, `right` have passed without the answer being shown."""

    place = ()

    def __init__(
        self, app: "App", ended: "Record", turns: "list[int]", place: int = 0, right: int = 0
    ) -> None:
        super().__init__(app, ended.before(turns[place]))
        self._ended, self._turns, self._place, self._right = ended, turns, place + 1, right
        self._coached = True
        self._shown = False
        self._passed = -1  # the cost of a move that has, while its reason is being found
        self.view.event = ""

    def enter(self) -> None:
        super().enter()
        self.view.notes = "Retry %d of %d." % (self._place, len(self._turns)), "Find the best move"

    def ahead(self, action: int) -> str:
        return ""

    def describe(self) -> str:
        return "Try again, %d of %d. %s" % (self._place, len(self._turns), self.again())

    def tick(self, now: int) -> int:
        """The coach is loaded only while it is wanted, or a board would be short of memory."""
        if self.advisor and self.advisor.asked:
            super().tick(now)
        if self.advisor and not self.advisor.asked:
            self.advisor, self._passed = None, -1
            self.app.unload()
        return 0 if self.advisor else FOREVER

    def play(self, action: int) -> None:
        if self._passed < 0:
            super().play(action)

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

    def assist(self) -> None:
        pass

    def toggle(self, die: int) -> None:
        if not self.record.game.rolls_left:
            raise IllegalMove("no rolls left")
        self.record.game.toggle(die)

    def hint(self, move: str = "") -> None:
        self._shown = True
        super().hint(move)

    def allows(self, move: str) -> bool:
        """A move is judged, and never made."""
        from rollcall.coach.advice import passes

        choice = self.coach().judge(move)
        if not choice:
            self.coach().refuse()
        elif passes(choice.cost):
            self._passed, self.view.hint = choice.cost, None
            self.explain(move if choice.cost else "")
        else:
            self.app.open(STEP_IN, self, move, choice.cost, ("Skip", "go on", self._go_on))
        return False

    def tell(self, words: str, shown: "str | Hint") -> None:
        if isinstance(shown, str) or self._passed < 0:
            super().tell(words, shown)
        else:
            self._right += not self._shown
            self.app.open(_PASSED, self, self._passed, words, shown, self._go_on)

    def _go_on(self) -> None:
        count = len(self._turns)
        if self._place < count:
            self.app.swap(self.name, self._ended, self._turns, self._place, self._right)
        else:
            text = "You got %d of %d right." % (self._right, count)
            words = "Done. %d of %d right." % (self._right, count)
            self.app.swap("menus.dialogs.Pages", (("Retry", text),), (words,), True)
