"""A sheet and its dice, as the page draws them."""

from rollcall.sheet.lines import BONUS_TARGET, UPPER_LINES
from rollcall.together import PAD
from rollcall.together.turns import PastTurn
from rollcall.words import capital
from rollcall.words import sheet as narration
from rollcall.words.together import headings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player
    from rollcall.sheet.game import Game
    from rollcall.together import Together

    from .visit import Data

_LETTERS = (18, 10, 7, 5, 4, 3)  # that a column has room for on a phone, by how many there are


def sheet(game: "Game", dealt: bool = False) -> "Data":
    """If there are dice that were `dealt`, each line that may take them has an offer."""
    pays, choices = game.pays(), game.choices() if dealt else []
    lines = [
        {
            "line": line,
            "name": name,
            "filled": game.sheet[line],
            "turn": None,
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


def pad_sheet(record: "Together", seat: int) -> "Data":
    """Each filled line has the turn that filled it, by which it can be corrected."""
    drawn = sheet(record.games[seat])
    lines = drawn["upper"] + drawn["lower"]
    for turn in range(seat, record.turns, len(record.games)):
        lines[PastTurn(record, turn).line]["turn"] = turn
    return drawn


def seats(record: "Together", players: "list[Player]") -> "list[Data]":
    """A `heading` is the name in brief, and a `tag` less so. No two of either are alike."""
    letters = _LETTERS[len(players) - 1]
    briefly, tags = headings(players, letters, True), headings(players, letters + 3, True)
    return [
        {
            "name": player.called,
            "colour": player.number or seat + 1,
            "heading": briefly[seat],
            "tag": tags[seat],
            "sheet": pad_sheet(record, seat) if record.mode == PAD else sheet(record.games[seat]),
        }
        for seat, player in enumerate(players)
    ]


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
        "fiveAlike": narration.five_alike(game) if dealt else "",
        "alike": dealt and min(game.dice) == max(game.dice),
        "position": narration.position(game),
    }
