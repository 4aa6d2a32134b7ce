"""Shrinks the exact values into the file that rollcall.coach.value_table reads.

What the bonus is worth, as a function of the upper total, has much the same shape on all sheets
with the same upper lines filled. So each such set gets eight curves, each sheet a weight for each
curve, and the few values that this misses get a correction. The fit is done in integers, so that
the file is the same on every machine.
"""

import struct
from binascii import crc32

import numpy as np

from rollcall.coach import round as patterns
from rollcall.coach import value_table
from rollcall.coach.value_table import POINT
from rollcall.sheet.lines import LINES, all_points

from .hands import FACES, LARGER, ROLLS, Array, Hand
from .states import UPPERS

TOLERANCE = POINT * 8 // 100  # no value in the file is further than this from the exact one

# The first curve carries most of the worth. Its weights and heights are of a size, so that
# neither is rounded coarsely.
_WEIGHT_LIMITS = (1500, 127, 127, 127, 127, 127, 127, 127)
_REFINEMENTS = 24
_LARGEST_CORRECTION = 31

_PATTERNS = {  # by the line that shows it, rarest first
    "roll_call": patterns.FIVE_ALIKE,
    "four_kind": patterns.FOUR_ALIKE,
    "full_house": patterns.FULL_HOUSE,
    "three_kind": patterns.THREE_ALIKE,
    "large_run": patterns.LARGE_RUN,
    "small_run": patterns.SMALL_RUN,
    "chance": patterns.NOTHING,
}


def pack(values: Array) -> bytes:
    """The table's file, from what perfect.solve() returns."""
    fixed = np.rint(values * POINT).astype(np.int64)
    rolls = [[*map(roll.count, FACES), _pattern(roll), sum(roll)] for roll in ROLLS]
    blocks = [
        b"".join(larger.astype(np.uint8).tobytes() for larger in LARGER),
        np.array(rolls, np.uint8).T.tobytes(),
    ]
    for filled in range(value_table.UPPER_SETS):
        uppers = [number for number, upper in enumerate(UPPERS) if upper[0] == filled]
        blocks += _set_blocks([UPPERS[number][1] for number in uppers[:-1]], fixed[:, uppers])
    return _file(blocks)


def unpack(source: value_table.ValueTable) -> Array:
    """All that `source.value` can return, in an array of states.SHAPE, and far more quickly."""
    return np.hstack([_unpack_set(source, filled) for filled in range(value_table.UPPER_SETS)])


def _unpack_set(source: value_table.ValueTable, filled: int) -> Array:
    first = value_table.FIRST_SET + filled * value_table.BLOCKS_A_SET
    curves, *blocks = (
        source.block(first + n)[: -value_table.CRC_SIZE] for n in range(value_table.BLOCKS_A_SET)
    )
    count = len(curves) // (1 + value_table.CURVE_SIZE)
    heights = np.zeros((count + 1, len(_WEIGHT_LIMITS)), np.int64)  # the last row is for SETTLED
    heights[:count] = np.frombuffer(curves[count:], "<i2").reshape(count, len(_WEIGHT_LIMITS))
    end = value_table.SHEETS_A_BLOCK * value_table.SHEET_SIZE
    sheets = np.array(
        list(struct.iter_unpack(value_table.SHEET, b"".join(b[:end] for b in blocks)))
    )
    values = sheets[:, :1] * value_table.BASE_UNIT + sheets[:, 1:] @ heights.T
    for number, block in enumerate(blocks):
        for sheet, total, steps in struct.iter_unpack("3B", block[end:]):
            lower = number * value_table.SHEETS_A_BLOCK + sheet - value_table.CORRECTION_SHEET
            correction = (steps - value_table.CORRECTION_ZERO) * value_table.CORRECTION_UNIT
            values[lower, curves.index(total)] += correction
    return np.asarray(values)


def _pattern(roll: Hand) -> int:
    paid = dict(zip(LINES, all_points(roll), strict=True))
    return next(pattern for line, pattern in _PATTERNS.items() if paid[line])


def _divide(numerator: Array, denominator: int | Array) -> Array:
    """To the nearest integer. Only zeros are ever divided by zero, and they stay zero."""
    return np.asarray((2 * numerator + denominator) // np.maximum(2 * denominator, 1))


def _fit_curve(errors: Array, limit: int) -> tuple[Array, Array]:
    """The weights and heights whose outer product best matches `errors`, by power iteration."""
    weights = errors[:, (errors * errors).sum(axis=0).argmax()]
    for _ in range(_REFINEMENTS):
        weights = _divide(weights * limit, np.abs(weights).max())
        heights = _divide(weights @ errors, weights @ weights)
        weights = errors @ heights
    return _divide(weights, heights @ heights).clip(-limit, limit), heights


def _set_blocks(totals: list[int], values: Array) -> list[bytes]:
    """`values` has a row for each sheet, and a column for each total and then for SETTLED."""
    bases = _divide(values[:, -1], value_table.BASE_UNIT)
    errors = values[:, :-1] - bases[:, None] * value_table.BASE_UNIT
    weights = np.zeros((value_table.LOWERS, len(_WEIGHT_LIMITS)), np.int64)
    heights = np.zeros((len(totals), len(_WEIGHT_LIMITS)), np.int64)
    for curve, limit in enumerate(_WEIGHT_LIMITS if totals else ()):
        weights[:, curve], heights[:, curve] = _fit_curve(errors, limit)
        errors -= np.outer(weights[:, curve], heights[:, curve])

    blocks = [bytes(totals) + b"".join(struct.pack(value_table.CURVE, *row) for row in heights)]
    for first in range(0, value_table.LOWERS, value_table.SHEETS_A_BLOCK):
        lowers = range(first, first + value_table.SHEETS_A_BLOCK)
        sheets = b"".join(struct.pack(value_table.SHEET, bases[n], *weights[n]) for n in lowers)
        blocks.append(sheets + _corrections(totals, errors[lowers]))
    return blocks


def _corrections(totals: list[int], errors: Array) -> bytes:
    corrections = bytearray()
    for sheet, column in np.argwhere(np.abs(errors) > TOLERANCE):
        steps = int(_divide(errors[sheet, column], value_table.CORRECTION_UNIT))
        if abs(steps) > _LARGEST_CORRECTION:
            raise ValueError("the curves miss a value by more than a correction can hold")
        corrections.extend(
            (
                value_table.CORRECTION_SHEET + sheet,
                totals[column],
                value_table.CORRECTION_ZERO + steps,
            )
        )
    return bytes(corrections)


def _sealed(data: bytes, seed: int = 0) -> bytes:
    return data + struct.pack("<I", crc32(data, seed))


def _file(blocks: list[bytes]) -> bytes:
    # A seed drawn from the contents keeps a block of one table from passing in another. It has
    # 29 bits, so that it is still a board's small int with a block's number added.
    seed = crc32(b"".join(blocks)) >> 3
    blocks = [_sealed(block, seed + number) for number, block in enumerate(blocks)]
    if max(map(len, blocks)) > value_table.LARGEST_BLOCK:
        raise ValueError("a block is larger than the coach will read")
    first = value_table.HEADER_SIZE + 4 * (len(blocks) + 1)
    starts = np.cumsum([first, *map(len, blocks)])
    header = struct.pack(
        value_table.HEADER, value_table.MAGIC, value_table.VERSION, starts[-1], seed
    )
    return _sealed(header) + starts.astype("<u4").tobytes() + b"".join(blocks)
