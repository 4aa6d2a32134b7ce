"""Reads what a player types on the scorepad. ValueError says what is wrong."""

import re
from collections.abc import Callable, Sequence

from rollcall.sheet import Game
from rollcall.sheet.lines import UPPER_LINES
from rollcall.sheet.table import DICE
from rollcall.together import pad

from ..line_names import face_named
from .turns import line_named

Dice = tuple[int, ...]
Reader = Callable[[Game, Dice, str], tuple[str, int]]  # scoring() or zeroing()

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_ENTER = "enter the dice first, as in: dice 2 2 5 5 5"


class Disagreement(ValueError):
    """A count or a zero is not what the dice that were entered give."""

    def __init__(self, dice: Dice, fact: str) -> None:
        super().__init__(
            f"the dice are {' '.join(map(str, dice))}, and {fact}. Type undo to clear them"
        )


def faces(typed: str) -> Dice:
    digits = re.sub(r"[\s,]", "", typed)
    if digits.strip("123456"):
        raise ValueError("a face is 1 to 6, as in: dice 2 2 5 5 5")
    if len(digits) != DICE:
        raise ValueError(f"enter five dice, not {len(digits)}, as in: dice 2 2 5 5 5")
    return tuple(map(int, digits))


def pays(game: Game, dice: Dice) -> Sequence[int | None]:
    return game.rules.offers(dice, game.sheet)


def scoring(game: Game, dice: Dice, typed: str) -> tuple[str, int]:
    """The entry and the line for `score`. `dice` is empty if none were entered."""
    words = typed.casefold().split()
    if counted := _counted(words):
        count, line = counted
        name = _open(game, line)
        if dice and dice.count(line + 1) != count:
            raise Disagreement(dice, f"{name} takes {dice.count(line + 1)} of them")
        return pad.faces_entry(dice) if dice else pad.count_entry(count), line
    if len(words) > 1 and any(map(face_named, words)) and any(map(str.isdigit, words)):
        raise ValueError("say how many dice and then their face, as in: score 3 fours, for 12")
    line = line_named(game, typed)
    name = _open(game, line)
    if dice:
        return pad.faces_entry(dice), line
    if line < UPPER_LINES:
        raise ValueError(f"say how many, as in: score 3 {name.lower()}. Or {_ENTER}")
    if line not in game.rules.fixed:
        raise ValueError(f"{name} depends on the faces, so {_ENTER}")
    return pad.count_entry(1), line


def zeroing(game: Game, dice: Dice, typed: str) -> tuple[str, int]:
    """The same for `zero`."""
    if not typed:
        raise ValueError("name a line, as in: zero ones")
    line = line_named(game, typed)
    name = _open(game, line)
    if line == game.rules.chance:
        raise ValueError(f"{name} always pays the sum of the dice, so it can't be 0")
    if dice and (paid := pays(game, dice)[line]):
        raise Disagreement(dice, f"they pay {paid} in {name}")
    return pad.faces_entry(dice) if dice else pad.count_entry(0), line


def turn_named(typed: str) -> tuple[str, int]:
    """The name, which may be "", and the round in "Ann 3" or "Ann round 3"."""
    found = re.fullmatch(
        r"(?:(.*?)[\s,]+)??(?:round\s+)?([0-9]{1,3})", typed.strip(), re.IGNORECASE
    )
    if not found:
        raise ValueError("give the player and the round, as in: correct Ann 3. Type turns for all")
    return found[1] or "", int(found[2])


def _counted(words: list[str]) -> tuple[int, int] | None:
    """The count and the line in "3 fours", "three 4s" or "one six"."""
    if len(words) != 2:
        return None
    many, what = words
    face = face_named(what) or (_NUMBERS.index(what) if what in _NUMBERS else 0)
    if not face or not (many in _NUMBERS or re.fullmatch("[0-9]{1,3}", many)):
        return None
    count = _NUMBERS.index(many) if many in _NUMBERS else int(many)
    if count > DICE:
        raise ValueError("say how many dice, 0 to 5, and not the points, as in: score 3 fours")
    return count, face - 1


def _open(game: Game, line: int) -> str:
    """The line's name, unless it is filled."""
    name = game.rules.names[line]
    if game.sheet[line] is not None:
        raise ValueError(f"{name} already holds {game.sheet[line]}")
    return name
