"""Cards' moves: simulated throws. In a record, each is two digits in base 62: aim and strength."""

from rollcall.errors import IllegalMove

from .hand import MOST_AIM, MOST_STRENGTH
from .options import CARDS, DIGITS
from .physics import Throw, launch_speed
from .record import Record, digit_value


def launch(record: Record, aim: int, strength: int) -> Throw:
    """The next throw, to be watched. The game does not change."""
    if record.mode != CARDS:
        raise IllegalMove("not in this game")
    if not (0 <= aim <= MOST_AIM and 0 <= strength <= MOST_STRENGTH):
        raise IllegalMove("the aim or the strength is out of range")
    game, speed = record.game, launch_speed(record.options, strength)
    return Throw(record.options, record.seed, game.throws, game.staying(), aim, speed)


def throw(record: Record, aim: int, strength: int) -> None:
    record.game.throw(launch(record, aim, strength).finish())
    record.moves += DIGITS[aim] + DIGITS[strength]


def play(record: Record, moves: str, at: int) -> int:
    """Make the throw that is written at this place. Return where it ends."""
    throw(record, digit_value(moves[at]), digit_value(moves[at + 1 : at + 2]))
    return at + 2
