"""Reads a record's text, as record.py writes it."""

from rollcall import calendar
from rollcall.errors import BadRecord, IllegalMove

from .game import ROLL_MOVES
from .lines import RULE_KEYS, RULE_MARKS
from .record import DAILY, FORMAT, Record
from .table import daily_table, practice_table, seat_table


def rules_marked(mark: str) -> str:
    """The key of the rules that a record names."""
    if mark not in RULE_MARKS:
        raise ValueError("the record names no rules that this version knows")
    return RULE_KEYS[RULE_MARKS.index(mark)]


def parse_head(text: str, or_seat: bool = False) -> Record:
    """Read a record's table and flags, without the work of playing its moves."""
    head, dash, _ = text.partition("-")
    if head[1:2] != FORMAT or head[0] not in RULE_MARKS:
        if head[:1].isupper() and head[1:2].isdigit() and dash:
            raise BadRecord("the record is in format %s, which needs a newer Roll Call" % head[:2])
        raise BadRecord("a record begins with S1")
    name = head.rstrip("agr")
    kind, digits, flags = name[2:3], name[3:], head[len(name) :]
    if not dash or flags not in ("", "a", "g", "r", "ar", "gr"):
        raise BadRecord("the record's table and flags are not well formed")
    try:
        if head[0] + kind == "SD" and len(digits) == 8 and calendar.is_number(digits):
            record = Record(daily_table(int(digits[:4]), int(digits[4:6]), int(digits[6:])))
        elif kind == "P":
            record = Record(practice_table(digits), rules_marked(head[0]))
        elif kind == "T" and or_seat:
            record = Record(seat_table(digits[:-1], int(digits[-1])), rules_marked(head[0]))
        else:
            raise ValueError("the record names no table")
    except ValueError as error:
        raise BadRecord(str(error))
    record.assisted, record.given_up, record.replay = "a" in flags, "g" in flags, "r" in flags
    if record.assisted if record.mode == DAILY else record.given_up:
        raise BadRecord("a Daily can't be assisted, and only a Daily can be given up")
    return record


def parse(text: str, or_seat: bool = False) -> Record:
    """Read a record and play it through. Only the text that text() would write is accepted.

    Give `or_seat` only for text of our own making, which may be one seat of pass and play.
    """
    record = parse_head(text, or_seat)
    moves, dot, holds = text.partition("-")[2].partition(".")
    game = record.game
    try:
        game.replay(moves)
    except IllegalMove as error:
        raise BadRecord("move %d is illegal: %s" % (len(game.moves) + 1, error))
    if record.given_up and game.over:
        raise BadRecord("a finished game can't be given up")
    game.holds = read_holds(dot, holds, record.ended)
    return record


def read_holds(dot: str, holds: str, ended: bool) -> int:
    """From how a record ends. With no dot none is held, whatever the last roll held."""
    if dot and (ended or len(holds) != 1 or holds not in ROLL_MOVES[1:]):
        raise BadRecord("the record's held dice are not well formed")
    return ROLL_MOVES.index(holds) if dot else 0
