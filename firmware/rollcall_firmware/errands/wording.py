"""Puts the coach's reason into words: for a hint in a game, and for a page that tells all of it."""

from rollcall.words import coach_reasons as narration
from rollcall.words.coach_why import side_by_side
from rollcall_firmware.widgets.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.reasons import Reason
    from rollcall_firmware.games.sheet.hints import Hint
    from rollcall_firmware.kernel.app import App


def main(
    app: "App", reason: "Reason", against_own: bool, hint: "Hint | None"
) -> "tuple[object, str] | None":
    """Fills the hint in, or with none returns the page and its words. The other move is the
    player's own, or else the runner-up."""
    if not hint:
        return side_by_side(reason, against_own).plain(), _in_full(reason)
    hint.notes = _notes(reason, *app.layout.metrics.note)
    hint.cost = narration.cost_note(reason)
    hint.words = _in_full(reason) if against_own else narration.hint(reason, app.terse)
    return None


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
