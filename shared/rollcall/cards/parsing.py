"""Plays a record's text through. BadRecord says what is wrong with any that text() can't write."""

from rollcall.errors import BadRecord, IllegalMove

from . import entries, throws
from .options import CARDS
from .record import Record, parse_head

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def replay(record: Record, moves: str) -> "Iterator[int]":
    """Make the moves one by one, yielding how much of them is done."""
    try:
        yield from record.follow(moves, throws.play if record.mode == CARDS else entries.play)
    except IllegalMove as error:
        raise BadRecord("the move after throw %d is illegal: %s" % (record.game.throws, error))


def parse(text: str) -> Record:
    record = parse_head(text)
    for _ in replay(record, text.partition("-")[2]):
        pass
    return record
