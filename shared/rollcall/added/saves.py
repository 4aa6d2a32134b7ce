"""What the store keeps of an added game: each player's game in progress, and their figures.

Session.save() and Session.resume() look after the game in progress, as for any other.
"""

from rollcall.calendar import is_number

from . import ADDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session


def left_unfinished(session: "Session") -> str:
    """The key of the game that was played last, if it is an added one and can go on. Or else ""."""
    key = session.store.get("mode")
    return key if key in dict(ADDED) and session.saved(key) else ""


def figures_of(session: "Session", key: str) -> "list[tuple[str, int]]":
    """Those that Scores lists, in the order of their names."""
    pairs = [word.partition("=") for word in session.get(key + ".figures").split(",")]
    return [(name, int(value)) for name, _, value in pairs if is_number(value.replace("-", "", 1))]


def finish(session: "Session", key: str, figures: "dict[str, int]") -> None:
    """Clear the game in progress and replace the figures, in one commit.

    A figure's name is ASCII, with no comma or equals sign.
    """
    session.unsaved.pop(key, "")
    text = ",".join(["%s=%d" % (name, figures[name]) for name in sorted(figures)])
    session.commit({key: "", key + ".figures": text})
