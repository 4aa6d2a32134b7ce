"""The coach's reason, as a hint in a game or as a page that tells all of it."""

from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.words import capital
from rollcall.words import coach_reasons as narration
from rollcall.words.coach import move_label
from rollcall_firmware.widgets.pages import Pages
from rollcall_firmware.widgets.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.reasons import Reason
    from rollcall_firmware.kernel.app import App

_MEANINGS = "\nA % is how often the round ends in that line. Now means this round, on average."


class Hint:
    def __init__(self, app: "App", reason: "Reason", against_own: bool) -> None:
        """The other move is the player's own, or else the runner-up."""
        self.reason, move = reason, reason.best.move
        self.line = SCORE_MOVES.index(move) if move in SCORE_MOVES else None
        self.holds = max(ROLL_MOVES.find(move), 0)
        self.label = capital(move_label(reason.dice, move))
        self.best = "Best: " + self.label
        self.notes = _notes(reason, *app.layout.metrics.note)
        self.cost = narration.cost_note(reason)
        self.words = _in_full(reason) if against_own else narration.hint(reason, app.terse)


def _in_full(reason: "Reason") -> str:
    return " ".join(narration.why(reason))


def _notes(reason: "Reason", columns: int, rows: int) -> "tuple[str, ...]":
    """The longest wording that fits."""
    for note in narration.reason_notes(reason):
        notes = wrap(note, columns)
        clauses = wrap(note.replace(", ", ",\n", 1), columns)  # which are clearer, a line each
        notes = clauses if 1 < len(notes) == len(clauses) else notes
        if len(notes) <= rows:
            break
    return tuple(notes)


def why_page(app: "App", reason: "Reason") -> Pages:
    text = "Best: " + "\n".join(narration.why(reason, "hold")).replace(". ", ".\n")
    return Pages(app, (("Why?", text + _MEANINGS * ("%" in text)),), (_in_full(reason),), True)
