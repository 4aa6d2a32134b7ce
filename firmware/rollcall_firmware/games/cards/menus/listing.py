"""The cards game's modes, as Home and Scores list them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session

_NOTES = {
    "cards": "Throw dice onto Jack, Queen, King and Ace.",
    "table": "Keeps the score of Cards with real dice.",
}


def home_row(session: "Session", mode: str) -> "tuple[str, str, bool]":
    """Its value, its note, and whether to invite the player to it."""
    return "Go on" if session.saved(mode) else "", _NOTES[mode], False


def figures(session: "Session", mode: str) -> "list[tuple[str, int, str]]":
    """None: bests depend on the options, and are shown with them."""
    return []
