"""Why a rival made a move. `reason` is set against that move, and `need` is its RivalsTurn's."""

from rollcall.coach.advice import tenths

from . import sentence
from .coach import amount, move_words
from .coach_reasons import because
from .coach_why import side_by_side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.reasons import Reason

    from .coach_why import Why


def owning(reason: "Reason", move: str, need: int) -> str:
    """A sentence on a move that was not the best on average, or else ""."""
    if move == reason.best.move or not tenths(reason.cost):
        return ""
    if need:
        return "My best chance to score %d and win." % need
    return "My mistake: that cost %s." % amount(reason.cost)


def told(reason: "Reason", move: str, need: int, hold: str = "") -> str:
    """The dice, the move and its reason. `hold` is as in coach.py."""
    dice, owned = reason.dice, owning(reason, move, need)
    if owned and not need:
        owned += " Best: %s. %s" % (move_words(dice, reason.best.move, hold), because(reason))
    elif not owned:
        owned = "Best move. " + because(reason) * (move == reason.best.move)
    return "%d %d %d %d %d. " % dice + sentence(move_words(dice, move, hold)) + " " + owned.strip()


def shown(reason: "Reason", move: str, need: int) -> "Why":
    """The same, beside the best move or else the runner-up."""
    owned = owning(reason, move, need)
    why = side_by_side(
        reason, move != reason.best.move, "Mistake" if owned and not need else "Mine"
    )
    if owned and need:
        why.gain = owned
    return why
