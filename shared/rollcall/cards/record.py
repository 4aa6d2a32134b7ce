"""A game's record: its options, its seed and its moves. It is the save and the log entry.

    C1C334pw1x7Qa0-UKTM.VP
    ^^ cards game, format 1
      ^ the mode: C for Cards, T for Table
       ^^^^^^ the options (see options.py)
             ^^^^^ the seed, in Cards only
                   ^^^^^^^ the moves

A full stop takes the score. throws.py writes the other moves of Cards, and entries.py of Table.
"""

from rollcall.errors import BadRecord, IllegalMove

from .options import CARDS, DIGITS, TABLE, Options
from .rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

SEED_DIGITS = 5
_SEEDS = 916_132_832  # 62 ** 5
_TAKE = "."


def seed_from(entropy: bytes) -> int:
    seed = 0
    for byte in entropy:
        seed = (seed * 256 + byte) % _SEEDS
    return seed


def digit_value(digit: str) -> int:
    if len(digit) != 1 or digit not in DIGITS:
        raise IllegalMove("it is not well formed")
    return DIGITS.index(digit)


class Record:
    """Each move is made whole, or raises IllegalMove and changes nothing."""

    date = None  # it belongs to no date, and always counts
    assisted = given_up = replay = False
    names: "Sequence[str]" = ()  # of its players, for a display, if they are known

    def __init__(self, mode: str, options: Options, seed: int = 0) -> None:
        self.mode = mode
        self.options = options
        self.seed = seed if mode == CARDS else 0
        self.game = Game(options)
        self.moves = ""

    def text(self) -> str:
        head = "C1" + self.mode[0].upper() + self.options.code
        if self.mode == CARDS:
            for power in range(SEED_DIGITS - 1, -1, -1):
                head += DIGITS[self.seed // 62**power % 62]
        return head + "-" + self.moves

    @property
    def ended(self) -> bool:
        return self.game.over

    @property
    def thrown_last(self) -> bool:
        """Whether the latest move was a throw."""
        return self.moves[-1:] not in ("", _TAKE)

    def take(self) -> None:
        self.game.take()
        self.moves += _TAKE

    def follow(self, moves: str, play: "Callable[[Record, str, int], int]") -> "Iterator[int]":
        """Make written moves one by one, with the mode's play(). Yield how much is done."""
        at = 0
        while at < len(moves):
            if moves[at] == _TAKE:
                self.take()
                at += 1
            else:
                at = play(self, moves, at)
            yield at


def play_through(
    record: Record, moves: str, play: "Callable[[Record, str, int], int]"
) -> "Iterator[int]":
    """As Record.follow(), for moves that were stored."""
    try:
        yield from record.follow(moves, play)
    except IllegalMove as error:
        raise BadRecord("the move after throw %d is illegal: %s" % (record.game.throws, error))


def parse_head(text: str) -> Record:
    """Read a record's mode, options and seed, without the work of playing its moves."""
    head, dash, _ = text.partition("-")
    if head[:2] != "C1":
        if head[:1] == "C" and head[1:2].isdigit() and dash:
            raise BadRecord("the record is in format %s, which needs a newer Roll Call" % head[:2])
        raise BadRecord("a record of the cards game begins with C1")
    if not dash or (head[2:3], len(head)) not in (("C", 9 + SEED_DIGITS), ("T", 9)):
        raise BadRecord("the record's mode and options are not well formed")
    try:
        seed = 0
        for digit in head[9:]:
            seed = seed * 62 + digit_value(digit)
        return Record(CARDS if head[2] == "C" else TABLE, Options(head[3:9]), seed)
    except ValueError as error:
        raise BadRecord("the record's options or seed can't be read: %s" % error)
