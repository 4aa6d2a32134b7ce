"""Table's moves: what real dice did. Each is made whole, or raises IllegalMove and changes nothing.

In a record, a throw is one digit in base 62, for where the die lies. After it, +, = or _ and
another such digit say that the first, second or third of the dice on the table was moved.
"""

from rollcall.errors import IllegalMove

from .options import DIGITS, TABLE
from .record import Record, digit_value
from .rules import OFF, Die

MOST_MOVED = 115  # entries of a moved die that a record has room for

_MOVED = "+=_"


def enter(record: Record, card: int, face: int) -> None:
    """Say where a die stopped. A face that can't matter may be 0."""
    play(record, _digit(card, face), 0)


def movable(record: Record) -> "list[Die]":
    """The dice as the last throw left them, even if it ended their round."""
    return record.game.last.dice if record.thrown_last and record.options.dice > 1 else []


def move(record: Record, die: int, card: int, face: int) -> None:
    """Say that the last throw left one of movable() lying like this."""
    if not 0 <= die < len(movable(record)):
        raise IllegalMove("no die to move")
    _start_again(record, record.moves + _MOVED[die] + _digit(card, face))


def undo(record: Record) -> None:
    """Take back the last entry."""
    if not record.moves:
        raise IllegalMove("nothing to undo")
    moved = len(record.moves) > 2 and record.moves[-2] in _MOVED
    _start_again(record, record.moves[: -2 if moved else -1])


def play(record: Record, moves: str, at: int) -> int:
    """Make the throw that is written at this place, with what it moved. Return where it ends."""
    _check_mode(record)
    dice = [Die(die.card, die.face) for die in record.game.staying()] + [_die(moves[at])]
    end = at + 1
    while end < len(moves) and moves[end] in _MOVED:
        die = _MOVED.index(moves[end])
        if die >= len(dice) or record.options.dice == 1:
            raise IllegalMove("no die to move")
        dice[die] = _die(moves[end + 1 : end + 2])
        end += 2
    made = record.moves + moves[at:end]
    if end > at + 1 and sum([made.count(sign) for sign in _MOVED]) > MOST_MOVED:
        raise IllegalMove("a game holds only %d moved dice" % MOST_MOVED)
    record.game.throw(dice)
    record.moves = made
    return end


def _check_mode(record: Record) -> None:
    if record.mode != TABLE:
        raise IllegalMove("a simulated throw can't be entered, moved or undone")


def _digit(card: int, face: int) -> str:
    if not (OFF <= card < 8 and 0 <= face <= 6):
        raise IllegalMove("a face is 1 to 6, on a card of the row")
    return DIGITS[0 if card == OFF else 1 + 7 * card + face]


def _die(digit: str) -> Die:
    number = digit_value(digit)
    return Die((number - 1) // 7, (number - 1) % 7) if number else Die(OFF, 0)


def _start_again(record: Record, moves: str) -> None:
    _check_mode(record)
    fresh = Record(TABLE, record.options)
    for _ in fresh.follow(moves, play):
        pass
    fresh.game.called = record.game.called
    record.game, record.moves = fresh.game, moves
