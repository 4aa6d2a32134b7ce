"""Another try at each costly move of a game that has ended. Nothing here is saved."""

from rollcall.errors import IllegalMove
from rollcall_firmware.ticks import FOREVER
from rollcall_firmware.ui import GOOD
from rollcall_firmware.ui.keymap import CHOOSE

from .menus import READER
from .playing import STEP_IN, Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record
    from rollcall_firmware.shell.app import App

    from . import Hint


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
        self._praise = ""  # for a move that has passed, while its reason is being found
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
        if self.told or self.advisor and self.advisor.asked:
            super().tick(now)
            return 0
        if self.advisor:
            self.advisor, self._praise = None, ""
            self.app.unload()
        return FOREVER

    def play(self, action: int) -> None:
        if not self._praise:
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
        from rollcall.words.coach import praise, warning

        choice = self.coach().judge(move)
        if not choice:
            self.coach().refuse()
        elif passes(choice.cost):
            self._praise = praise(choice.cost)
            self.view.hint = None
            self.explain(move if choice.cost else "")
        else:
            self.app.open(STEP_IN, self, move, warning(choice.cost), ("Skip", "go on", self._go_on))
        return False

    def tell(self, words: str, shown: "str | Hint") -> None:
        if isinstance(shown, str) or not self._praise:
            super().tell(words, shown)
            return
        self._right += not self._shown
        notes = ("Best: " + shown[2],) if shown[1] else shown[3]
        answers = {CHOOSE: ("Next", "go on", self._go_on)}
        self.app.sound.effect("score")
        asking = "games.sheet.asking.Asking"
        self.app.open(asking, self, answers, GOOD, self._praise, notes, words + " ")

    def _go_on(self) -> None:
        count = len(self._turns)
        if self._place < count:
            self.app.swap(self.name, self._ended, self._turns, self._place, self._right)
        else:
            text = "You got %d of %d right." % (self._right, count)
            words = "Done. %d of %d right." % (self._right, count)
            self.app.swap("menus.dialogs.Pages", (("Retry", text),), (words,), True)
