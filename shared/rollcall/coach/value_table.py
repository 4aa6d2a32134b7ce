"""Reads the coach's table: the points still to come, for every sheet. docs/coach.md has the format.

All that matters about a sheet is its state, three numbers:

    lower   a bit from LOWER_BITS for each filled lower line; Roll Call's is doubled if it holds 50
    filled  a bit for each filled upper line, Ones lowest
    total   the upper total, or SETTLED once the bonus is either paid or out of reach
"""

import struct
from binascii import crc32

from ..sheet.lines import BONUS_TARGET, ROLL_CALL, UPPER_LINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

    State = tuple[int, int, int]

FILE_NAME = "table.bin"  # it lies beside this module
POINT = 65536

LOWER_BITS = (1, 2, 4, 8, 16, 64, 32)
EARNS_EXTRAS = 128
LOWERS = 192
UPPER_SETS = 64
SETTLED = BONUS_TARGET

MAGIC = b"RCCT"
VERSION = 1
HEADER = "<4sHII"  # magic, version, the file's size, the seed of its checksums
HEADER_SIZE = 18  # with its own checksum
HAND_COUNTS = (1, 6, 21, 56, 126, 252)  # how many hands there are of 0 to 5 dice

# Blocks, by number. From FIRST_SET on, each set of filled upper lines has one block of curves,
# followed by its blocks of sheets.
LARGER_BLOCK = 0
ROLLS_BLOCK = 1
FIRST_SET = 2
BLOCKS_A_SET = 7
SHEETS_A_BLOCK = 32
LARGEST_BLOCK = 2048

CURVE = "<8h"  # the height of each curve at one upper total
CURVE_SIZE = 16
SHEET = "<Hh7b"  # the value without the bonus, then a weight for each curve
SHEET_SIZE = 11
BASE_UNIT = POINT // 128
# A correction is three bytes with ranges that don't overlap, so a search can't match astride two.
CORRECTION_SHEET = 128
CORRECTION_ZERO = 96
CORRECTION_UNIT = POINT // 64

CRC_SIZE = 4
_NO_BLOCK = (-1, b"")
_INTACT = 0x2144DF1C  # the CRC-32 of any bytes that end in their own; it fits a board's small int


class BadValueTable(Exception):
    """The coach's table can't be used. The message says why."""


def upper_total(filled: int, total: int) -> int:
    """`total` while the bonus is in doubt, and otherwise SETTLED."""
    most = total
    for line in range(UPPER_LINES):
        if not filled >> line & 1:
            most += 5 * line + 5
    return total if total < BONUS_TARGET <= most else SETTLED


def state_of(sheet: "Sequence[int | None]") -> "State":
    lower = filled = total = 0
    for line, paid in enumerate(sheet):
        if paid is None:
            continue
        if line < UPPER_LINES:
            filled |= 1 << line
            total += paid
        else:
            lower |= EARNS_EXTRAS if line == ROLL_CALL and paid else LOWER_BITS[line - UPPER_LINES]
    return lower, filled, upper_total(filled, total)


class ValueTable:
    def __init__(self, file: "BinaryIO | None") -> None:
        if file is None:
            raise BadValueTable("the coach's table is missing")
        self._file = file
        if self._read(0, len(MAGIC)) != MAGIC:
            raise BadValueTable("the coach's table is damaged, or is some other file")
        header = self._read(0, HEADER_SIZE)
        _, version, size, self._seed = struct.unpack_from(HEADER, header)
        if version > VERSION:
            raise BadValueTable(
                "the coach's table is in format %d, for a newer Roll Call" % version
            )
        if version != VERSION or crc32(header) != _INTACT:
            raise BadValueTable("the coach's table is damaged in its header")
        self._size: int = size
        self._read(size - 1, 1)  # finds a file that is cut short now, not in some later round
        self._curves = self._sheets = _NO_BLOCK  # the last of each read, as (number, block)

        # larger[size][face - 1][hand] is the number of that hand with one more die.
        self.larger = []
        block = self.block(LARGER_BLOCK)
        for count in HAND_COUNTS[:-1]:
            self.larger.append([block[n * count : n * count + count] for n in range(6)])
            block = block[6 * count :]

    def rolls(self) -> "list[bytes]":
        """For each roll: how many dice show each face, then its pattern and its sum."""
        # In pieces, since a board's heap may have no hole left for the whole block.
        (start,) = struct.unpack("<I", self._read(HEADER_SIZE + 4 * ROLLS_BLOCK, 4))
        start = min(start, self._size)
        count, crc = HAND_COUNTS[-1], self._seed + ROLLS_BLOCK
        pieces = [self._read(start + n * count, count if n < 8 else CRC_SIZE) for n in range(9)]
        for piece in pieces:
            crc = crc32(piece, crc)
        if crc != _INTACT:
            raise BadValueTable("the coach's table is damaged in block %d" % ROLLS_BLOCK)
        return pieces[:8]

    def drop_blocks(self) -> None:
        """Give back the heap that value() has taken."""
        self._curves = self._sheets = _NO_BLOCK

    def value(self, lower: int, filled: int, total: int) -> int:
        """The points that perfect play still expects in this state, an unpaid bonus included."""
        first = FIRST_SET + filled * BLOCKS_A_SET
        number, sheet = first + 1 + lower // SHEETS_A_BLOCK, lower % SHEETS_A_BLOCK
        if self._sheets[0] != number:
            self._sheets = number, self.block(number)
        sheets = self._sheets[1]
        base, a, b, c, d, e, f, g, h = struct.unpack_from(SHEET, sheets, sheet * SHEET_SIZE)
        value = int(base) * BASE_UNIT
        if total == SETTLED:
            return value

        if self._curves[0] != first:
            self._curves = first, self.block(first)
        curves = self._curves[1]
        count = (len(curves) - CRC_SIZE) // (1 + CURVE_SIZE)
        key = bytes((CORRECTION_SHEET + sheet, total))
        at = count + curves.index(key[1:], 0, count) * CURVE_SIZE
        s, t, u, v, w, x, y, z = struct.unpack_from(CURVE, curves, at)
        value += int(a * s + b * t + c * u + d * v + e * w + f * x + g * y + h * z)
        at = sheets.find(key, SHEETS_A_BLOCK * SHEET_SIZE, len(sheets) - CRC_SIZE)
        if at >= 0:
            value += (sheets[at + 2] - CORRECTION_ZERO) * CORRECTION_UNIT
        return value

    def block(self, number: int) -> bytes:
        """A block, checked, with its checksum still on the end."""
        # The directory needs no checksum: a block's own begins from its number, so a wrong entry
        # can only lead to bytes that fail it.
        start, end = struct.unpack("<II", self._read(HEADER_SIZE + 4 * number, 8))
        if start < end <= min(start + LARGEST_BLOCK, self._size):
            block = self._read(start, end - start)
            if crc32(block, self._seed + number) == _INTACT:
                return block
        raise BadValueTable("the coach's table is damaged in block %d" % number)

    def _read(self, start: int, size: int) -> bytes:
        try:
            self._file.seek(start)
            data = self._file.read(size)
        except (OSError, ValueError) as error:
            raise BadValueTable("the coach's table can't be read: %s" % error)
        if len(data) != size:
            raise BadValueTable("the coach's table is cut short")
        return data
