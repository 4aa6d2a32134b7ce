"""The rivals and their turns in words. rivals_why.py has their reasons."""

from rollcall.sheet.game import ROLL_MOVES

from .sheet import scored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.sheet import Scored
    from rollcall.sheet.game import Game

ONLY_OUR_RULES = "Rivals play only by Roll Call's own rules."
# Of each level, in at most 25 letters.
NOTES = ("Makes many mistakes.", "Slips now and then.", "Rarely slips.", "Never slips.")


def rolls(called: str, game: "Game") -> str:
    """The dice as they lie. Give no name after the first roll."""
    return ("%s rolls" % called if called else "Rolls") + " %d %d %d %d %d." % game.dice


def holds(game: "Game", move: str) -> str:
    """Before a roll is made."""
    faces = [str(face) for die, face in enumerate(game.dice) if ROLL_MOVES.index(move) >> die & 1]
    return "Holds %s." % (" ".join(faces) or "nothing")


def scores(called: str, facts: "Scored", game: "Game") -> str:
    return "%s scored %s Total %d." % (called, scored(facts, True), game.total)
