"""The verdict on a game that was played to its end. No phrase has its full stop."""

from rollcall.coach.grading import ORDINARY_LUCK, grade

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.grading import Graded


def play(graded: "Graded") -> str:
    return grade(graded.lost) + " play"


def cost(graded: "Graded") -> str:
    return "Choices cost %s" % (graded.lost or "nothing")


def luck(graded: "Graded", in_points: bool = True) -> str:
    if abs(graded.luck) <= ORDINARY_LUCK:
        return "Average luck"
    kind, side = ("Lucky", "above") if graded.luck > 0 else ("Unlucky", "below")
    return kind + " dice" + (": %d %s average" % (abs(graded.luck), side)) * in_points


def costliest(graded: "Graded") -> str:
    return "Your costliest move was in round %d" % graded.round if graded.round else ""


def in_brief(graded: "Graded", in_points: bool = True) -> str:
    """Three whole sentences. The voice has no words for luck `in_points`."""
    return "%s. %s. %s." % (play(graded), cost(graded), luck(graded, in_points))


def match(graded: "Graded") -> str:
    """The level of rival that loses about as much to its choices."""
    return "Your match: the %s rival" % grade(graded.lost)
