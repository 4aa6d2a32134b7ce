"""What the sheet game's screens hand to their layouts, and what the layouts share."""

from rollcall.sheet.lines import NAMES, ROLL_CALL

from ...ui.layout import PLAIN
from ...ui.tiles import POINTER, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record

    from ...shell.app import App


TUMBLING = 7  # this face and the next two are a die in the air
SOLID = 9  # in dice22, how far on the tile of a held die is


class SheetView:
    """A sheet game as it looks at one moment."""

    def __init__(self, record: "Record") -> None:
        self.record = record
        self.faces = record.game.dice
        self.previews = True  # False while the dice shown are not yet the game's
        self.choosing = False  # the buttons work the sheet, not the dice
        self.cursor = -1  # the selected line
        self.suggested = 0  # the line that will be selected first
        self.scored = -1  # the line that was just filled
        self.status = ""
        self.tells_rolls = False  # the status says how many rolls are left
        self.tone = PLAIN
        self.notes: "Sequence[str]" = ()  # from the coach: at most two lines of 25 columns
        self.event = ""  # what just happened, for a layout that can't show it on the sheet
        self.cheer: "tuple[str, str] | None" = None  # a banner's headline and small print
        self.frame = 0  # counts the frames of an animation

    def draw(self, app: "App") -> None:
        if app.layout.large and not self.cheer:
            app.call("games.sheet.large.game", self)
        else:
            app.drawing("games.sheet").game(app.layout, self)


def sheet_row(game: "Game", line: int, cursor: int, pays: "int | None") -> "tuple[str, str]":
    """A line's label and value. Signs tell selected, filled and open apart, without colour."""
    holds = game.sheet[line]
    label = (POINTER if line == cursor else " " if holds is None else TICK) + NAMES[line]
    if line == ROLL_CALL and game.extras:
        label += " +%d" % game.extras
    if holds is not None:
        return label, "%3d" % holds
    return label, "" if pays is None else "%3s" % ("+%d" % pays)
