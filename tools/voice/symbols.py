"""Deflate's symbols for samples and copies, and what they cost. RFC 1951 has the format."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# Symbols: a sample, the end, a length, and then a distance. Each of the last two kinds stands for
# a range, and some extra bits say where in it.
END, FIRST_LENGTH, FIRST_DISTANCE, SYMBOLS = 256, 257, 286, 316
_LENGTH_BITS = [max(0, n // 4 - 1) for n in range(28)]
_DISTANCE_BITS = [max(0, n // 2 - 1) for n in range(30)]
_LENGTHS = list(accumulate((1 << bits for bits in _LENGTH_BITS), initial=3))
_DISTANCES = list(accumulate((1 << bits for bits in _DISTANCE_BITS), initial=1))


class Token(NamedTuple):
    symbol: int
    extra: int = 0
    bits: int = 0  # of the extra


def _in_range(value: int, first: int, starts: list[int], bits: list[int]) -> Token:
    index = bisect_right(starts, value) - 1
    return Token(first + index, value - starts[index], bits[index])


OF_LENGTH = {n: _in_range(n, FIRST_LENGTH, _LENGTHS, _LENGTH_BITS) for n in range(3, 258)}


def of_distance(distance: int) -> Token:
    return _in_range(distance, FIRST_DISTANCE, _DISTANCES, _DISTANCE_BITS)


def symbol_bits(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    """In bits, for each row of counts. Distances have codes of their own."""
    halves = np.hsplit(counts + 0.03, [FIRST_DISTANCE])
    return np.hstack([np.log2(half.sum(axis=1, keepdims=True) / half) for half in halves])
