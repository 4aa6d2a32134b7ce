"""Pig's sentences. The voice has a clip for every word."""

from . import GOAL, ROLL, YOU, Pig

RULES = (
    "Roll the die to add points, again and again. Hold to keep the points. "
    "Roll a 1 and your turn is lost. %d points wins." % GOAL
)


def status(game: Pig) -> str:
    if game.over:
        return "You win!" if game.mover == YOU else "Rival wins."
    who = "You" if game.mover == YOU else "Rival"
    if game.points:
        return "%s +%d." % (who, game.points)
    if not game.moves:
        return "Roll the die."
    return "%s %s %d." % (who, "lost" if game.moves[-1] == ROLL else "held", game.staked)


def standing(game: Pig) -> str:
    turn = "" if game.over or game.points or game.player != YOU else " Your turn."
    return "%s You %d, rival %d.%s" % (status(game), game.totals[0], game.totals[1], turn)


def last_move(game: Pig) -> str:
    die = "%d. " % game.dice[-1] if game.moves[-1] == ROLL else ""
    return die + (status(game) if game.points else standing(game))
