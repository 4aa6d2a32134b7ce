"""Turns on the scorepad. Each is written as two characters for the dice, and its line's letter.

Five faces are a number in base 32. From its lowest bit, each face in turn has a 1 for each die
that shows it, and then a 0. A turn may leave the dice unsaid instead: x and a count, which is
how many dice suit a number line, 1 for a line with a fixed score, or 0 for a zero in any line.
"""

from rollcall.errors import IllegalMove
from rollcall.sheet.game import FIRST_SCORE, ROLL_MOVES, SCORE_MOVES, Game, codes_of, digit
from rollcall.sheet.lines import UPPER_LINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall.sheet.lines import Rules

    from . import Together

UNSAID = "x"
_UNSAID_CODE, _ZERO_CODE = 120, 48
# Among these, any line with a fixed score has one that pays it, and any but Chance a zero.
_SAMPLES = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6), (1, 1, 2, 2, 2), (1, 1, 1, 1, 1))


def faces_entry(dice: "Sequence[int]") -> str:
    bits = 0
    for place, face in enumerate(sorted(dice)):
        bits |= 1 << place + face - 1
    return ROLL_MOVES[bits >> 5] + ROLL_MOVES[bits & 31]


def count_entry(count: int) -> str:
    return UNSAID + str(count)


def dice_for(rules: "Rules", entry: str, line: int) -> "tuple[int, ...]":
    """The dice of an entry. Where it leaves them unsaid, some that score as it says."""
    return tuple(_dice_for(rules, ord(entry[0]), ord(entry[1]), line))


def _dice_for(rules: "Rules", first: int, second: int, line: int) -> "Sequence[int]":
    """The same, from the codes of the entry's characters."""
    if first != _UNSAID_CODE:
        bits, face, faces = digit(first) << 5 | digit(second), 1, []
        while bits > 0:
            if bits & 1:
                faces.append(face)
            else:
                face += 1
            bits >>= 1
        if len(faces) != 5:
            raise IllegalMove("%r is not five dice" % (chr(first) + chr(second)))
        return faces
    count = second - _ZERO_CODE
    if line < UPPER_LINES and 0 <= count <= 5:
        return [(line + (die >= count) * (1 + die)) % 6 + 1 for die in range(5)]
    for dice in _SAMPLES if line in rules.fixed or not count else ():
        if count == bool(rules.paid(dice)[line]):
            return dice
    raise IllegalMove(rules.names[line] + ": enter the dice")


def play(game: Game, entry: str, line: int) -> None:
    shown, game.dice = game.dice, dice_for(game.rules, entry, line)
    try:
        game.score(game.rules.lines[line])
    except IllegalMove:
        game.dice = shown
        raise


def enter(record: "Together", entry: str, line: int) -> None:
    play(record.game, entry, line)
    record.end_turn(entry + SCORE_MOVES[line])


def replay(game: Game, codes: bytes, seat: int, seats: int) -> None:
    """Give a new game its own turns from among everyone's. An illegal one raises, or ends them."""

    def dice_after(round: int, roll: int, holds: int) -> "Sequence[int]":
        if roll:
            raise IllegalMove("the scorepad has no rolls")
        at = 3 * (seat + round * seats)
        return _dice_for(game.rules, codes[at], codes[at + 1], codes[at + 2] - FIRST_SCORE)

    letters = [codes[at] for at in range(3 * seat + 2, len(codes), 3 * seats)]
    game.replay_turns(bytes(letters), dice_after)


def before(record: "Together", turn: int) -> Game:
    """A copy of the game of the player who had a turn, as it stood then. Turns count from 0."""
    game, seats = Game(record.game.table, record.game.rules), len(record.games)
    replay(game, codes_of(record.past[: 3 * turn]), turn % seats, seats)
    return game


def entry_at(record: "Together", turn: int) -> str:
    return record.past[3 * turn : 3 * turn + 2]


def faces_at(record: "Together", turn: int) -> "tuple[int, ...]":
    """The dice that were entered in a turn, or () if it left them unsaid."""
    entry = entry_at(record, turn)
    return () if entry[0] == UNSAID else dice_for(record.game.rules, entry, 0)


def undo(record: "Together") -> None:
    """Take back the last turn."""
    seat = record.reopen_turn()
    record.games[seat] = before(record, record.turns)


def correct(record: "Together", turn: int, entry: str, line: int) -> None:
    """Write an earlier turn anew. The player's later turns must all still be legal."""
    if not 0 <= turn < record.turns:
        raise IllegalMove("that turn has not been entered")
    game, past, seats = before(record, turn), record.past, len(record.games)
    play(game, entry, line)
    for later in range(turn + seats, record.turns, seats):
        its_line, round = ord(past[3 * later + 2]) - FIRST_SCORE, game.round + 1
        if its_line == line:
            raise IllegalMove("%s is scored in round %d" % (game.rules.names[line], round))
        try:
            play(game, entry_at(record, later), its_line)
        except IllegalMove as reason:
            raise IllegalMove("in round %d, %s" % (round, reason))
    record.games[turn % seats] = game
    record.past = past[: 3 * turn] + entry + SCORE_MOVES[line] + past[3 * turn + 3 :]
