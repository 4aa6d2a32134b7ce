"""Shrinks the exact values into the file that rollcall.coach.value_table reads.

What the bonus is worth, as a function of the upper total, has much the same shape on all sheets
with the same upper lines filled. So each such set gets eight curves, each sheet a weight for each
curve, and the few values that this misses get a correction. That is the only step that loses
anything.

Sheets with the same lower lines filled are alike in turn, whatever their set. So each `lower` gets
eight traits, each set a way to guess a sheet's base and weights from them, and the file holds only
what the guesses miss by, in as few bits as that takes.

All fitting is done in integers, so that the file is the same on every machine.
"""

import struct
from binascii import crc32
from typing import NamedTuple

import numpy as np

from rollcall.coach import round as patterns
from rollcall.coach import value_table
from rollcall.coach.value_table import LOWERS, POINT, SHEETS_A_BLOCK, UPPER_SETS
from rollcall.sheet.lines import LINES, all_points

from .hands import COACH_LARGER, FACES, ROLLS, Array, Hand
from .states import UPPERS

TOLERANCE = POINT * 8 // 100  # no value in the file is further than this from the exact one

# The first curve carries most of the worth. Its weights and heights are of a size, so that
# neither is rounded coarsely.
_WEIGHT_LIMITS = (1500, 127, 127, 127, 127, 127, 127, 127)
_CURVES = len(_WEIGHT_LIMITS)
_REFINEMENTS = 24
_LARGEST_CORRECTION = 31

_BYTE = 127  # the largest trait or factor
# How much each of a sheet's numbers counts in choosing the traits. Bases are far the largest.
_EMPHASIS = (256, *[2048] * _CURVES)
_LARGEST_SHIFT = 16
_NUDGES = (8, 4, 2, 1) * 3
_WIDEST = 17  # bits: the coach finds a number within three bytes
_END = 255  # of a block's corrections
_PARTS = LOWERS // SHEETS_A_BLOCK

_PATTERNS = {  # by the line that shows it, rarest first
    "roll_call": patterns.FIVE_ALIKE,
    "four_kind": patterns.FOUR_ALIKE,
    "full_house": patterns.FULL_HOUSE,
    "three_kind": patterns.THREE_ALIKE,
    "large_run": patterns.LARGE_RUN,
    "small_run": patterns.SMALL_RUN,
    "chance": patterns.NOTHING,
}


class _Set(NamedTuple):
    """The fit for one set of filled upper lines."""

    totals: list[int]  # at which the bonus is in doubt
    heights: Array  # [total, curve]
    numbers: Array  # [lower], the base and then the weights
    corrections: Array  # [lower, total], mostly 0


def pack(values: Array) -> bytes:
    """The table's file, from what perfect.solve() returns."""
    fixed = np.rint(values * POINT).astype(np.int64)
    sets = []
    for filled in range(UPPER_SETS):
        uppers = [number for number, upper in enumerate(UPPERS) if upper[0] == filled]
        sets.append(_fit_set([UPPERS[number][1] for number in uppers[:-1]], fixed[:, uppers]))
    numbers = np.hstack([fit.numbers for fit in sets])
    traits = _fit_traits(numbers)
    guesses = _fit_guesses(traits, numbers)

    rolls = np.array([[*map(roll.count, FACES), _pattern(roll), sum(roll)] for roll in ROLLS]).T
    plain = (*COACH_LARGER, *rolls, *np.split(traits, _PARTS))
    blocks = [array.astype(np.uint8).tobytes() for array in plain]
    for fit, its_guesses in zip(sets, np.split(guesses, UPPER_SETS), strict=True):
        blocks += _set_blocks(fit, traits, its_guesses)
    return _file(blocks)


def unpack(source: value_table.ValueTable) -> Array:
    """All that `source.value` can return, in an array of states.SHAPE, and far more quickly."""
    data = b"".join(_blocks(source, value_table.FIRST_TRAITS, _PARTS))
    traits = np.array(list(struct.iter_unpack(value_table.TRAITS, data)))
    return np.hstack([_unpack_set(source, traits, filled) for filled in range(UPPER_SETS)])


def _blocks(source: value_table.ValueTable, first: int, count: int) -> list[bytes]:
    return [bytes(source.block(first + n)[: -value_table.CRC_SIZE]) for n in range(count)]


def _unpack_set(source: value_table.ValueTable, traits: Array, filled: int) -> Array:
    first = value_table.FIRST_SET + filled * value_table.BLOCKS_A_SET
    own, *blocks = _blocks(source, first, value_table.BLOCKS_A_SET)
    guesses = np.array(list(struct.iter_unpack(value_table.GUESS, own[: value_table.WIDTH_AT])))
    end = SHEETS_A_BLOCK // 8 * own[value_table.WIDTH_AT]
    misses = _unpack_misses(b"".join(block[:end] for block in blocks), guesses[:, 0])
    numbers = _guessed(traits, guesses) + misses

    count, rest = own[value_table.COUNT_AT], own[value_table.TOTALS_AT :]
    row_format, totals = own[value_table.ROW_FORMAT_AT : value_table.TOTALS_AT], rest[:count]
    settled = (0,) * _CURVES
    heights = np.array([*struct.iter_unpack(row_format, rest[count:]), settled])
    values = numbers[:, :1] * value_table.BASE_UNIT + numbers[:, 1:] @ heights.T
    for part, block in enumerate(blocks):
        corrections = iter(block[end:-1])
        for byte in corrections:
            if byte >= value_table.CORRECTION_SHEET:
                lower = part * SHEETS_A_BLOCK + byte - value_table.CORRECTION_SHEET
            else:
                steps = next(corrections) - value_table.CORRECTION_ZERO
                values[lower, totals.index(byte)] += steps * value_table.CORRECTION_UNIT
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


def _fit_set(totals: list[int], values: Array) -> _Set:
    """`values` has a row for each sheet, and a column for each total and then for SETTLED."""
    bases = _divide(values[:, -1], value_table.BASE_UNIT)
    errors = values[:, :-1] - bases[:, None] * value_table.BASE_UNIT
    weights = np.zeros((LOWERS, _CURVES), np.int64)
    heights = np.zeros((len(totals), _CURVES), np.int64)
    for curve, limit in enumerate(_WEIGHT_LIMITS if totals else ()):
        weights[:, curve], heights[:, curve] = _fit_curve(errors, limit)
        errors -= np.outer(weights[:, curve], heights[:, curve])
    corrections = _divide(errors, value_table.CORRECTION_UNIT) * (np.abs(errors) > TOLERANCE)
    if (np.abs(corrections) > _LARGEST_CORRECTION).any():
        raise ValueError("the curves miss a value by more than a correction can hold")
    return _Set(totals, heights, np.column_stack([bases, weights]), corrections)


def _centred(numbers: Array) -> Array:
    return np.asarray(numbers - _divide(numbers.sum(axis=0), len(numbers)))


def _fit_traits(numbers: Array) -> Array:
    """[lower, trait], from `numbers` with a row for each lower and all sets side by side."""
    errors = _centred(numbers) * np.tile(_EMPHASIS, UPPER_SETS)
    traits = np.zeros((LOWERS, value_table.TRAITS_SIZE), np.int64)
    for trait in range(value_table.TRAITS_SIZE):
        traits[:, trait], factors = _fit_curve(errors, _BYTE)
        errors -= np.outer(traits[:, trait], factors)
    return traits


def _fit_guesses(traits: Array, numbers: Array) -> Array:
    """A row as value_table.GUESS has it, for each column of `numbers`."""
    # Least squares, one trait at a time since they are all but orthogonal, shifted to fit a byte.
    fine = _divide(_centred(numbers).T @ traits << _LARGEST_SHIFT, (traits * traits).sum(axis=0))
    excess = np.array([int(most // _BYTE).bit_length() for most in np.abs(fine).max(axis=1)])
    shifts = (_LARGEST_SHIFT - excess).clip(0)
    factors = _divide(fine, 1 << _LARGEST_SHIFT - shifts[:, None]).clip(-_BYTE, _BYTE)

    def misses(factors: Array) -> Array:
        return np.asarray(numbers - (traits @ factors.T >> shifts))

    # It is the widest miss that sets a column's bits, so keep any nudge that doesn't widen it.
    spread = np.ptp(misses(factors), axis=0)
    for size in _NUDGES:
        for nudge in np.eye(value_table.TRAITS_SIZE, dtype=np.int64) * size:
            for step in (nudge, -nudge):
                tried = (factors + step).clip(-_BYTE, _BYTE)
                tried_spread = np.ptp(misses(tried), axis=0)
                kept = tried_spread <= spread
                factors[kept], spread[kept] = tried[kept], tried_spread[kept]
    widths = [int(most).bit_length() for most in spread]
    if max(widths) > _WIDEST:
        raise ValueError("a guess misses by more bits than the coach will read")
    return np.column_stack([widths, misses(factors).min(axis=0), shifts, factors])


def _guessed(traits: Array, guesses: Array) -> Array:
    """The offsets are such that no guess is too high."""
    offsets, shifts, factors = guesses[:, 1], guesses[:, 2], guesses[:, 3:]
    return np.asarray(offsets + (traits @ factors.T >> shifts))


def _set_blocks(fit: _Set, traits: Array, guesses: Array) -> list[bytes]:
    misses, widths = fit.numbers - _guessed(traits, guesses), guesses[:, 0]
    tallest = np.abs(fit.heights).max(axis=0, initial=0)
    row = struct.Struct("<" + "".join("b" if height <= _BYTE else "h" for height in tallest))
    blocks = [
        b"".join(struct.pack(value_table.GUESS, *guess) for guess in guesses)
        + bytes([widths.sum(), len(fit.totals), row.size, *row.format.encode(), *fit.totals])
        + b"".join(row.pack(*heights) for heights in fit.heights)
    ]
    for first in range(0, LOWERS, SHEETS_A_BLOCK):
        lowers = slice(first, first + SHEETS_A_BLOCK)
        blocks.append(
            _pack_misses(misses[lowers], widths)
            + _pack_corrections(fit.totals, fit.corrections[lowers])
        )
    return blocks


def _pack_misses(misses: Array, widths: Array) -> bytes:
    """Sheet after sheet with no gaps, lowest bit first."""
    bits = [misses[:, [n]] >> np.arange(width) & 1 for n, width in enumerate(widths)]
    return np.packbits(np.hstack(bits), bitorder="little").tobytes()


def _unpack_misses(data: bytes, widths: Array) -> Array:
    bits = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little").reshape(LOWERS, -1)
    columns = np.hsplit(bits, np.cumsum(widths[:-1]))
    return np.column_stack([column @ (1 << np.arange(column.shape[1])) for column in columns])


def _pack_corrections(totals: list[int], corrections: Array) -> bytes:
    data = []
    for sheet, steps in enumerate(corrections):
        if steps.any():
            data.append(value_table.CORRECTION_SHEET + sheet)
        for column in np.flatnonzero(steps):
            data += [totals[column], value_table.CORRECTION_ZERO + steps[column]]
    return bytes([*data, _END])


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
