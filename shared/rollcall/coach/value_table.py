"""Reads the coach's table: the points still to come, for every sheet. See docs/developing/coach.md.

All that matters about a sheet is its state, three numbers:

    lower   a bit from LOWER_BITS for each filled lower line; Roll Call's is doubled if it holds 50
    filled  a bit for each filled upper line, Ones lowest
    total   the upper total, or SETTLED once the bonus is either paid or out of reach

The file is compressed in two stages, so that any one value can be read directly. The solver's
packing.py says why they work. Here a sheet is a `lower` with a `filled`, and a set is the sheets
with one `filled`.

    number = offset + (sum of trait * factor >> shift) + miss       for the base and each weight
    value = 512 * base + sum of weight * height at the total + 1024 * correction

A value has a correction only if it would otherwise be over 0.08 points out. All is little-endian:

    header            RCCT, version (u16), the file's size (u32), seed (u32), CRC-32 of these
    directory         the offset (u32) of each of the 468 blocks, and of the end
    blocks 0 to 5     one for each face. For each hold: the number of the hand with that die added
    blocks 6 to 13    for each roll: the count of each face, the pattern, the sum
    blocks 14 to 19   the traits of 32 `lower`s
    20 + 7 * set      nine GUESSes; what WIDTH_AT to TOTALS_AT name; a row of heights for each total
    the next six      the unsigned misses of 32 sheets, with no gaps, lowest bit first; then their
                      corrections, as at CORRECTION_SHEET

Each block ends in a CRC-32 that starts from the seed plus its number, and is checked at each read.
A table that is missing, short, damaged or of another version raises BadValueTable.
"""

import struct
from array import array
from binascii import crc32

from rollcall.sheet.lines import BONUS_TARGET, ROLL_CALL, UPPER_LINES

from .workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

    Larger = Sequence[Sequence[int]]
    State = tuple[int, int, int]

FILE_NAME = "table.bin"
PATH = __file__.rsplit("value_table.", 1)[0] + FILE_NAME
POINT = 65536

LOWER_BITS = (1, 2, 4, 8, 16, 64, 32)
EARNS_EXTRAS = 128
LOWERS = 192
UPPER_SETS = 64
SETTLED = BONUS_TARGET

MAGIC = b"RCCT"
VERSION = 2
HEADER = "<4sHII"  # magic, version, the file's size, the seed of its checksums
HEADER_SIZE = 18  # with its own checksum

# A hand is dice in no order. A roll is a hand of five, and a hold is any smaller one.
ROLL_COUNT = 252
HOLD_COUNT = 210  # numbered in the order that breaks ties, so the empty hold is the last
HOLDS_OF_FOUR = 126  # and these are the first

# Blocks, by number. They are small, since a board has little room to read them into. From
# FIRST_SET on, each set of filled upper lines has a block of its own, then its blocks of sheets.
FIRST_LARGER = 0
FIRST_ROLLS = 6  # for each roll: how many dice show each face, then its pattern and its sum
FIRST_TRAITS = 14
FIRST_SET = 20
BLOCKS_A_SET = 7
SHEETS_A_BLOCK = 32
LARGEST_BLOCK = 900

# A sheet has nine numbers: its base, the value without the bonus, then a weight for each curve.
# Each is a guess from the traits of the sheet's `lower`, plus the few bits that this misses by.
NUMBERS = 9
BASE_UNIT = POINT // 128
TRAITS = "<8b"
TRAITS_SIZE = 8
GUESS = "<BhB8b"  # the width of the miss in bits, an offset, a shift, and a factor for each trait
GUESS_SIZE = 12

# A set's own block has a GUESS for each number, then these, then the heights at each total.
WIDTH_AT = NUMBERS * GUESS_SIZE  # the bits that a sheet's misses take together
COUNT_AT = WIDTH_AT + 1  # how many totals there are
ROW_SIZE_AT = COUNT_AT + 1
ROW_FORMAT_AT = ROW_SIZE_AT + 1  # for struct: "<", and "b" or "h" for each curve
TOTALS_AT = ROW_FORMAT_AT + 9  # the upper totals at which the bonus is in doubt

# A sheet's corrections follow a byte that is larger than any of theirs, so it can be searched for.
# Each is a total and an amount, lowest total first. One more such byte ends them all.
CORRECTION_SHEET = 128
CORRECTION_ZERO = 96
CORRECTION_UNIT = POINT // 64

_SEARCHED = 63  # bytes at a time

CRC_SIZE = 4
_INTACT = 0x2144DF1C  # the CRC-32 of any bytes that end in their own; it fits a board's small int


class BadValueTable(Exception):
    """The coach's table can't be used. The message says why."""


def upper_total(filled: int, total: int) -> int:
    """`total` while the bonus is in doubt, and otherwise SETTLED."""
    if total >= BONUS_TARGET:
        return SETTLED
    most = total
    for line in range(UPPER_LINES):
        if not filled >> line & 1:
            most += 5 * line + 5
    return total if most >= BONUS_TARGET else SETTLED


def state_of(sheet: "Sequence[int | None]") -> "State":
    lower = filled = total = 0
    for line in range(len(sheet)):
        paid = sheet[line]
        if paid is None:
            continue
        if line < UPPER_LINES:
            filled |= 1 << line
            total += paid
        else:
            lower |= EARNS_EXTRAS if line == ROLL_CALL and paid else LOWER_BITS[line - UPPER_LINES]
    return lower, filled, upper_total(filled, total)


class ValueTable:
    def __init__(self, file: "BinaryIO | None", space: "Workspace | None" = None) -> None:
        if file is None:
            raise BadValueTable("the coach's table is missing")
        self._file = file
        self._sought = bytearray(1)  # a board can't search for a number, only for bytes
        if bytes(self._read(0, bytearray(len(MAGIC)))) != MAGIC:
            raise BadValueTable("the coach's table is damaged, or is some other file")
        header = self._read(0, bytearray(HEADER_SIZE))
        _, version, size, self._seed = struct.unpack_from(HEADER, header)
        if version > VERSION:
            raise BadValueTable(
                "the coach's table is in format %d, for a newer Roll Call" % version
            )
        if version != VERSION or crc32(header) != _INTACT:
            raise BadValueTable("the coach's table is damaged in its header")
        self._size: int = size
        self._read(size - 1, bytearray(1))  # so that a short file is found out now
        make = (space or Workspace()).small_numbers
        self._room = room = make(2 * LARGEST_BLOCK + SHEETS_A_BLOCK * TRAITS_SIZE + CRC_SIZE)
        self._rooms = room[:LARGEST_BLOCK], room[LARGEST_BLOCK : 2 * LARGEST_BLOCK]
        self._filled = self._lower = -1  # the sheet that the rest belong to
        self._totals = self._row_format = b""
        self._corrections: "Sequence[int]" = b""
        self._traits = room[2 * LARGEST_BLOCK :]
        self._curves, self._sheets = self._rooms
        self._signed: "Sequence[int]" = ()  # the guesses' bytes
        self._numbers: "list[int]" = []
        # larger[face - 1][hold] is the number of the hold, or the roll, that one more die makes.
        self.larger = [
            self._block(number, make(HOLD_COUNT + CRC_SIZE))
            for number in range(FIRST_LARGER, FIRST_ROLLS)
        ]

    def value(self, lower: int, filled: int, total: int) -> int:
        """The points that perfect play still expects in this state, an unpaid bonus included."""
        if lower != self._lower or filled != self._filled:
            self._turn_to(lower, filled)
        sheet = lower % SHEETS_A_BLOCK
        if total == SETTLED:
            return self._decode(sheet, 1)[0] * BASE_UNIT

        curves = self._curves
        corrections = self._corrections
        sought = self._sought
        base, a, b, c, d, e, f, g, h = self._decode(sheet, NUMBERS)
        sought[0] = total
        at = TOTALS_AT + curves[COUNT_AT] + self._totals.index(sought) * curves[ROW_SIZE_AT]
        s, t, u, v, w, x, y, z = struct.unpack_from(self._row_format, curves, at)
        value = base * BASE_UNIT
        value += int(a * s + b * t + c * u + d * v + e * w + f * x + g * y + h * z)

        at = 0
        while at < len(corrections) and corrections[at] <= total:
            if corrections[at] == total:
                value += (corrections[at + 1] - CORRECTION_ZERO) * CORRECTION_UNIT
            at += 2
        return value

    def _turn_to(self, lower: int, filled: int) -> None:
        """Read those of a sheet's three blocks that the last sheet did not share."""
        first, part = FIRST_SET + filled * BLOCKS_A_SET, lower // SHEETS_A_BLOCK
        same_set, same_part = filled == self._filled, part == self._lower // SHEETS_A_BLOCK
        self._filled = self._lower = -1  # in case a read fails
        if not same_set:
            self._curves = curves = self._block(first, self._rooms[0])
            self._row_format = bytes(curves[ROW_FORMAT_AT:TOTALS_AT])
            self._totals = bytes(curves[TOTALS_AT : TOTALS_AT + curves[COUNT_AT]])
            self._signed = array("b", bytes(curves[:WIDTH_AT]))
        if not same_part:
            self._block(FIRST_TRAITS + part, self._traits)
        if not (same_set and same_part):
            self._sheets = self._block(first + 1 + part, self._rooms[1])
        self._corrections = self._corrections_of(lower % SHEETS_A_BLOCK)
        self._filled, self._lower, self._numbers = filled, lower, []

    def _corrections_of(self, sheet: int) -> "Sequence[int]":
        """With whatever follows them. Only bytes can be searched, so it copies a few at a time."""
        sheets, self._sought[0] = self._sheets[:-CRC_SIZE], CORRECTION_SHEET + sheet
        for start in range(SHEETS_A_BLOCK // 8 * self._curves[WIDTH_AT], len(sheets), _SEARCHED):
            at = bytes(sheets[start : start + _SEARCHED]).find(self._sought)
            if at >= 0:
                return sheets[start + at + 1 :]
        return b""

    def _decode(self, sheet: int, count: int) -> "list[int]":
        """At least the first `count` numbers of the sheet that was last turned to."""
        if len(self._numbers) < count:
            numbers, curves, sheets = [0] * count, self._curves, self._sheets
            a, b, c, d, e, f, g, h = struct.unpack_from(TRAITS, self._traits, sheet * TRAITS_SIZE)
            bit = sheet * curves[WIDTH_AT]
            signed = self._signed
            for n in range(count):
                at = n * GUESS_SIZE  # read by hand, since unpacking each makes much garbage
                width = curves[at]
                guess = a * signed[at + 4] + b * signed[at + 5] + c * signed[at + 6]
                guess += d * signed[at + 7] + e * signed[at + 8] + f * signed[at + 9]
                guess += g * signed[at + 10] + h * signed[at + 11]
                guess = (guess >> curves[at + 3]) + (curves[at + 1] | signed[at + 2] << 8)
                at = bit >> 3
                bits = (sheets[at] | sheets[at + 1] << 8 | sheets[at + 2] << 16) >> (bit & 7)
                numbers[n] = guess + bits % (1 << width)
                bit += width
            self._numbers = numbers
        return self._numbers

    def block(self, number: int) -> memoryview:
        """A block, checked, with its checksum still on the end. It lasts until the next read."""
        self._filled = self._lower = -1
        return self._block(number, self._rooms[0])

    def roll_blocks(self) -> "list[memoryview]":
        """All those from FIRST_ROLLS, which last as long."""
        self._filled = self._lower = -1
        numbers, size = range(FIRST_ROLLS, FIRST_TRAITS), ROLL_COUNT + CRC_SIZE
        return [self._block(n, self._room[(n - FIRST_ROLLS) * size :]) for n in numbers]

    def _block(self, number: int, room: memoryview) -> memoryview:
        # The directory needs no checksum: a block's own begins from its number, so a wrong entry
        # can only lead to bytes that fail it.
        start, end = struct.unpack("<II", self._read(HEADER_SIZE + 4 * number, bytearray(8)))
        if start < end <= min(start + len(room), self._size):
            block = room[: end - start]
            if crc32(self._read(start, block), self._seed + number) == _INTACT:
                return block
        raise BadValueTable("the coach's table is damaged in block %d" % number)

    def _read(self, start: int, into: "bytearray | memoryview") -> "bytearray | memoryview":
        try:
            self._file.seek(start)
            size = self._file.readinto(into)  # type: ignore[attr-defined]
        except (OSError, ValueError) as error:
            raise BadValueTable("the coach's table can't be read: %s" % error)
        if size != len(into):
            raise BadValueTable("the coach's table is cut short")
        return into
