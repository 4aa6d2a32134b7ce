"""What the sheet game's screens hand to their layouts."""

from rollcall_firmware.ui import PLAIN
from rollcall_firmware.ui.tiles import POINTER, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record
    from rollcall.together import Together

    from .animation import Cheer
    from .hints import Hint

TUMBLING = 7  # this face and the next two are a die in the air
SOLID = 9  # among the compact dice, how far on the tile of a held die is


class SheetView:
    """A sheet game as it looks at one moment."""

    def __init__(self, record: "Record | Together", called: str, number: int) -> None:
        self.record = record
        self.game = record.game  # which lags behind a record that has passed to the next player
        self.called = called  # whose sheet it is, if there are several players
        self.number = number  # of that player, for their colour
        self.code: str = getattr(record.game.table, "code", "")  # of a Practice game
        self.faces = record.game.dice
        self.pays: "Sequence[int | None]" = ()  # to preview, in place of what the dice pay
        self.rolled = True  # False for real dice, which have no rolls left to tell
        self.previews = True  # False while the dice shown are not yet the game's
        self.choosing = False  # the buttons work the sheet, not the dice
        self.cursor = -1  # the selected line
        self.suggested = 0  # the line that will be selected first
        self.scored = -1  # the line that was just filled
        self.status = ""
        self.tells_rolls = False  # the status says how many rolls are left
        self.tone = PLAIN
        self.notes: "Sequence[str]" = ()  # from the coach: two lines of 25, or the panel's `note`
        self.warns = False  # the notes are bad news
        self.aside = ""  # beside the status, if there is room
        self.hint: "Hint | None" = None  # until the next move
        self.event = ""  # what just happened, for a layout that can't show it on the sheet
        self.cheer: "Cheer | None" = None
        self.frame = 0  # counts the frames of an animation

    def show_hint(self) -> bool:
        """Return whether a hint's move is in view. The notes give its reason if so, or name it."""
        if not self.hint:
            return False
        hint, self.warns = self.hint, False
        in_view = hint.line == (self.cursor if self.choosing else None)
        self.notes, self.aside = (hint.notes, hint.cost) if in_view else ((hint.best,), "")
        return in_view


def line_label(game: "Game", line: int, cursor: int) -> str:
    """Signs tell selected, filled and open apart, without colour."""
    sign = POINTER if line == cursor else " " if game.sheet[line] is None else TICK
    label = sign + game.rules.names[line]
    return label + " +%d" % game.extras if game.extras and line == game.rules.roll_call else label


def line_value(game: "Game", line: int, pays: "int | None") -> str:
    points = game.sheet[line]
    if points is not None:
        return "%3d" % points
    return "%3s" % ("+%d" % pays) if pays else ""
