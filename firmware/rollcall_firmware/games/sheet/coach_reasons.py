"""A hint with its reason, or a page with all of it. A board loads this only to make one."""

from rollcall.coach.reasons import Reasons
from rollcall.words import capital
from rollcall_firmware.ui.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.coach.advice import Advice
    from rollcall.coach.coach import Coach
    from rollcall.sheet.game import Game
    from rollcall_firmware.shell.app import App

    from . import Hint

    Told = tuple[str, "str | Hint"]  # the words to say, and a page's text or a hint to show

_MEANINGS = "\nA % is how often the round ends in that line. Now means this round, on average."


def explain(
    app: "App", coach: "Coach", game: "Game", advice: "Advice", move: str, paged: bool = True
) -> "Iterator[tuple[Told, Told] | None]":
    """Yields None while it works, and last the hint and, if `paged`, the page.

    `move` is the player's own, or "" to set the best against the runner-up.
    """
    reason = yield from Reasons(coach).work(game, advice, move)
    coach.table.drop_blocks()
    yield None
    # Only now, since a board has no room for the words beside the working.
    from rollcall.words import coach_reasons as narration
    from rollcall.words.coach import move_label

    yield None
    in_full = " ".join(narration.why(reason)) if move or paged else ""
    text = "Best: " + "\n".join(narration.why(reason, "hold")).replace(". ", ".\n") if paged else ""
    yield None
    columns, rows = app.layout.metrics.note
    for note in narration.reason_notes(reason):
        notes = wrap(note, columns)
        clauses = wrap(note.replace(", ", ",\n", 1), columns)  # which are clearer, a line each
        notes = clauses if 1 < len(notes) == len(clauses) else notes
        if len(notes) <= rows:
            break
    best, cost = advice.best, narration.cost_note(reason)
    label = capital(move_label(game.dice, best.move))
    hint = best.line, best.holds or 0, label, tuple(notes), cost, move
    words = in_full if move else narration.hint(reason, app.terse)
    yield (words, hint), (in_full, text + _MEANINGS * ("%" in text))
