"""Shared games whose dice the player went on to play."""

from rollcall.sharing.comparing import same_dice
from rollcall.sheet.parsing import parse_head

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session
    from rollcall.sheet.record import Record

_CHALLENGES = "challenges"  # their records, with spaces between


def accept(session: "Session", theirs: "Record") -> None:
    others = [each for each in session.get(_CHALLENGES).split() if each != theirs.text()]
    session.commit({_CHALLENGES: " ".join(others + [theirs.text()])})


def on_dice_of(session: "Session", mine: "Record") -> "list[str]":
    """The records of the challenges that this game answers."""
    return [each for each in session.get(_CHALLENGES).split() if same_dice(mine, parse_head(each))]


def worth_keeping(session: "Session", record: "Record") -> bool:
    """Whether the player would lose anything with this game in progress."""
    return bool(record.game.moves or on_dice_of(session, record))
