"""A sheet and its dice, as the page draws them."""

from rollcall.sheet.lines import BONUS_TARGET, UPPER_LINES
from rollcall.words import capital
from rollcall.words import sheet as narration

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.game import Game

    from .visit import Data


def sheet(game: "Game", dealt: bool = False) -> "Data":
    """If there are dice that were `dealt`, each line that may take them has an offer."""
    pays, choices = game.pays(), game.choices() if dealt else []
    lines = [
        {
            "line": line,
            "name": name,
            "filled": game.sheet[line],
            "pays": pays[line] if line in choices else None,
            "offer": narration.selected(game, line)[:-1] if line in choices else "",
        }
        for line, name in enumerate(game.rules.names)
    ]
    return {
        "upper": lines[:UPPER_LINES],
        "lower": lines[UPPER_LINES:],
        "upperTotal": game.upper,
        "bonusTarget": BONUS_TARGET,
        "bonusWorth": game.rules.bonus,
        "bonus": game.bonus,
        "extras": game.extras,
        "total": game.total,
    }


def board(game: "Game", dealt: bool = True) -> "Data":
    return {
        "sheet": sheet(game, dealt),
        "dice": game.dice,
        "held": game.held,
        "round": min(game.round + 1, len(game.sheet)),
        "rounds": len(game.sheet),
        "rollsLeft": game.rolls_left,
        "rollsLeftWords": narration.rolls_left(game),
        "whyNoRoll": capital(game.why_no_roll()),
        "extraDue": game.rules.extra * (dealt and game.earns_extra),
        "position": narration.position(game),
    }
