"""Plays a record's text through. BadRecord says what is wrong with any that text() can't write."""

from . import entries, throws
from .options import CARDS
from .record import Record, parse_head, play_through

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def replay(record: Record, moves: str) -> "Iterator[int]":
    """Make the moves one by one, yielding how much of them is done."""
    return play_through(record, moves, throws.play if record.mode == CARDS else entries.play)


def parse(text: str) -> Record:
    record = parse_head(text)
    for _ in replay(record, text.partition("-")[2]):
        pass
    return record
