"""Logs a game that has ended, for a scene that has no other use for bests and players."""

from rollcall.play import BY_KEY, cards, sheet, together

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.play.session import PlainVerdict, Session


def main(session: "Session", record: "Any") -> "PlainVerdict | None":
    """Returns the verdict as plain data, for the route to the result."""
    game = BY_KEY[record.mode].game
    if game == "together":
        together.log(session, record)
        return None
    verdict = (cards.log if game == "cards" else sheet.log)(session, record)
    return verdict.plain() if verdict else None
