"""Reading a sheet line by line, filled lines too, with no way to score by accident."""

from rollcall.sheet.lines import LINES, UPPER_LINES
from rollcall.words.sheet import narration

from ....shell.screen import UNLABELLED, Screen
from ....ui.keymap import BACK, NEXT, OTHER, PREVIOUS
from ..view import SheetView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record

    from ....shell.app import App
    from ....ui.layout import Layout


class SheetReader(Screen):
    taps = ("Back", "Prev", "Column", "Next", "")
    longs = UNLABELLED

    def __init__(self, app: "App", record: "Record") -> None:
        super().__init__(app)
        self._view = SheetView(record)
        self._view.choosing = True
        self._view.cursor = 0

    def act(self, action: int) -> None:
        view = self._view
        if action == BACK:
            self.app.close()
        elif action in (PREVIOUS, OTHER, NEXT):
            if action == OTHER:
                view.cursor = UPPER_LINES if view.cursor < UPPER_LINES else 0
            else:
                view.cursor = (view.cursor + (1 if action == NEXT else -1)) % len(LINES)
            self.app.say(self.again())

    def draw(self, layout: "Layout") -> None:
        self._view.status = narration.reading(self._view.record.game, self._view.cursor)
        self._view.draw(self.app)

    def describe(self) -> str:
        game = self._view.record.game
        return "Sheet. Total %d. %s %s" % (game.total, narration.bonus_progress(game), self.again())

    def again(self) -> str:
        return narration.reading(self._view.record.game, self._view.cursor) + "."
