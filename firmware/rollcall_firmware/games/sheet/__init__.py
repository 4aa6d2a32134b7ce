"""The sheet game. This file is what its screens hand to their layouts, and how that moves."""

from rollcall_firmware.ticks import FOREVER, since
from rollcall_firmware.ui import PLAIN
from rollcall_firmware.ui.canvas import POINTER, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.play.sheet import Scored
    from rollcall.sheet.game import Game
    from rollcall.sheet.record import Record
    from rollcall.together import Together
    from rollcall_firmware.shell import Screen

    # The best move's line or holds, and its label; the notes that give the reason; what the other
    # move costs; and that move, if it is the player's own.
    Hint = tuple[int | None, int, str, Sequence[str], str, str]


TUMBLING = 7  # this face and the next two are a die in the air
SOLID = 9  # among the compact dice, how far on the tile of a held die is


class SheetView:
    """A sheet game as it looks at one moment."""

    def __init__(self, record: "Record | Together", called: str = "") -> None:
        self.record = record
        self.game = record.game  # which lags behind a record that has passed to the next player
        self.called = called  # whose sheet it is, if there are several players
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
        self.aside = ""  # beside the status, if there is room
        self.hint: "Hint | None" = None  # until the next move
        self.event = ""  # what just happened, for a layout that can't show it on the sheet
        self.cheer: "tuple[str, str] | None" = None  # a banner's headline and small print
        self.frame = 0  # counts the frames of an animation

    def show_hint(self) -> bool:
        """Give any hint's reason while its move is in view, and say so. Or else name the move."""
        if not self.hint:
            return False
        line, _, label, notes, cost, _ = self.hint
        in_view = line == (self.cursor if self.choosing else None)
        self.notes, self.aside = (notes, cost) if in_view else (("Best: " + label,), "")
        return in_view

    def draw(self, screen: "Screen") -> None:
        app = screen.app
        if app.layout.large and not self.cheer:
            app.call("games.sheet.large.game", self)
        else:
            screen.drawing.game(app.layout, self)


def line_label(game: "Game", line: int, cursor: int) -> str:
    """Signs tell selected, filled and open apart, without colour."""
    sign = POINTER if line == cursor else " " if game.sheet[line] is None else TICK
    label = sign + game.rules.names[line]
    return label + " +%d" % game.extras if game.extras and line == game.rules.roll_call else label


def line_value(game: "Game", line: int, pays: "int | None") -> str:
    holds = game.sheet[line]
    if holds is not None:
        return "%3d" % holds
    return "%3s" % ("+%d" % pays) if pays else ""


def cheer_for(scored: "Scored") -> "tuple[str, str] | None":
    """A banner's headline and small print, if the score calls for one."""
    if scored.extra:
        bonus = ", bonus %d" % scored.bonus if scored.bonus else ""
        return "ROLL CALL!", "Extra %d%s" % (scored.extra, bonus)
    if scored.roll_call and scored.points:
        return "ROLL CALL!", "%d points" % scored.points
    return ("BONUS!", "%d points" % scored.bonus) if scored.bonus else None


_TUMBLE_MS = 70
_TUMBLE_FRAMES = 4
_CHEER_MS = 110
_CHEER_FRAMES = 12


class Animation:
    """Changes a SheetView frame by frame, and leaves it showing the game as it is."""

    def __init__(self, view: "SheetView") -> None:
        self._view = view
        self.playing = False
        self._rolling = 0  # a bit for each die that tumbles
        self._drawn_at: "int | None" = None

    def start(self, rolling: int, cheer: "tuple[str, str] | None" = None) -> None:
        """Tumble these dice, after a banner over the dice that the view still shows."""
        self.playing = True
        self._rolling = rolling
        self._drawn_at = None
        self._view.cheer = cheer
        self._view.previews = False
        self._show(0)

    def finish(self) -> None:
        view = self._view
        self.playing = False
        view.cheer = None
        view.previews = True
        view.faces = view.game.dice

    def due_in(self, now: int) -> int:
        if not self.playing:
            return FOREVER
        if self._drawn_at is None:
            self._drawn_at = now
        return (_CHEER_MS if self._view.cheer else _TUMBLE_MS) - since(now, self._drawn_at)

    def advance(self, now: int) -> None:
        self._drawn_at = now
        self._show(self._view.frame + 1)

    def _show(self, frame: int) -> None:
        view = self._view
        if view.cheer and frame == _CHEER_FRAMES:
            view.cheer = None
            frame = 0
        view.frame = frame
        if view.cheer:
            return
        if frame == _TUMBLE_FRAMES or not self._rolling:
            self.finish()
            return
        faces = list(view.game.dice)
        for die in range(5):
            if self._rolling >> die & 1 and frame < 2 + die // 2:  # they land from left to right
                faces[die] = TUMBLING + (frame + die) % 3
        view.faces = tuple(faces)
