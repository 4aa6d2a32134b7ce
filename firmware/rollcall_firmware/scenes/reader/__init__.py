"""Reading a sheet, a line at a time."""

from rollcall.play import BY_KEY, mode_of
from rollcall.sheet import parsing
from rollcall.sheet.lines import UPPER_LINES
from rollcall.together import parsing as together
from rollcall.words import sheet as narration
from rollcall_firmware.games.sheet.drawing import draw_game
from rollcall_firmware.games.sheet.view import SheetView
from rollcall_firmware.kernel.keymap import BACK, NEXT, OTHER, PREVIOUS
from rollcall_firmware.kernel.screen import UNLABELLED, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record
    from rollcall.together import Together
    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


def main(app: "App", text: str, called: str, number: int) -> None:
    """Of a game of several, it is the sheet of the player whose turn it is."""
    alone = mode_of(text) not in (BY_KEY["party"], BY_KEY["pad"])
    app.open(
        SheetReader(
            app, parsing.parse(text, True) if alone else together.parse(text), called, number
        )
    )


class SheetReader(Screen):
    taps = ("Back", "Prev", "Column", "Next", "")
    longs = UNLABELLED

    def __init__(self, app: "App", record: "Record | Together", called: str, number: int) -> None:
        super().__init__(app)
        self._view = SheetView(record, called, number)
        # In a game together the dice are real, or may be the next player's and not yet shown.
        self._view.rolled = self._view.previews = record.mode in ("daily", "practice")
        self._view.faces *= self._view.rolled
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
                view.cursor = (view.cursor + (1 if action == NEXT else -1)) % len(view.game.sheet)
            self.app.say(self.again())

    def draw(self, layout: "Layout") -> None:
        self._view.status = narration.reading(self._view.game, self._view.cursor)
        draw_game(layout, self._view)

    def describe(self) -> str:
        game = self._view.game
        return "Sheet. Total %d. %s %s" % (game.total, narration.bonus_progress(game), self.again())

    def again(self) -> str:
        return narration.reading(self._view.game, self._view.cursor) + "."
