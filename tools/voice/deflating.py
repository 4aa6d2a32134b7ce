"""Deflates many short blocks, so that those which are alike share their Huffman codes.

A board can inflate only about a thousand samples at once, and the codes are an eighth of so short
a stream. No library will write a stream with codes that it is given. RFC 1951 has the format.
"""

import heapq
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_MOST_CODES, _BLOCKS_FOR_EACH = 80, 8
_PASSES, _REGROUPINGS = 4, 12
# Symbols: a sample, the end, a length, and then a distance. Each of the last two kinds stands for
# a range, and some extra bits say where in it.
_END, FIRST_LENGTH, FIRST_DISTANCE, SYMBOLS = 256, 257, 286, 316
_LENGTH_BITS = [max(0, n // 4 - 1) for n in range(28)]
_DISTANCE_BITS = [max(0, n // 2 - 1) for n in range(30)]
_LENGTHS = list(accumulate((1 << bits for bits in _LENGTH_BITS), initial=3))
_DISTANCES = list(accumulate((1 << bits for bits in _DISTANCE_BITS), initial=1))
_LONGEST_MATCH = 257
_HEADER_ORDER = (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)


class _Token(NamedTuple):
    symbol: int
    extra: int = 0
    bits: int = 0  # of the extra


class Stream(NamedTuple):
    """The two together are raw deflate."""

    shared: bytes
    own: bytes


def _in_range(value: int, first: int, starts: list[int], bits: list[int]) -> _Token:
    index = bisect_right(starts, value) - 1
    return _Token(first + index, value - starts[index], bits[index])


OF_LENGTH = {n: _in_range(n, FIRST_LENGTH, _LENGTHS, _LENGTH_BITS) for n in range(3, 258)}


def of_distance(distance: int) -> _Token:
    return _in_range(distance, FIRST_DISTANCE, _DISTANCES, _DISTANCE_BITS)


def _cheapest(block: bytes, costs: Sequence[float]) -> list[_Token]:
    """The shortest way to write a block, given each symbol's cost in bits."""
    left = [0.0] * (len(block) + 1)  # the cost of all that follows each place
    ways: list[tuple[int, tuple[_Token, ...]]] = [(0, ())] * len(block)
    for at in reversed(range(len(block))):
        left[at], ways[at] = costs[block[at]] + left[at + 1], (1, (_Token(block[at]),))
        earlier = -1
        for size in range(3, min(_LONGEST_MATCH, len(block) - at) + 1):
            if earlier < 0 or block[earlier + size - 1] != block[at + size - 1]:
                earlier = block.rfind(block[at : at + size], 0, at + size - 1)
                if earlier < 0:
                    break
                distance = of_distance(at - earlier)
            length = OF_LENGTH[size]
            cost = costs[length.symbol] + length.bits + costs[distance.symbol] + distance.bits
            if cost + left[at + size] < left[at]:
                left[at], ways[at] = cost + left[at + size], (size, (length, distance))
    tokens: list[_Token] = []
    at = 0
    while at < len(block):
        size, way = ways[at]
        tokens += way
        at += size
    return [*tokens, _Token(_END)]


def symbol_bits(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    """In bits, for each row of counts. Distances have codes of their own."""
    halves = np.hsplit(counts + 0.03, [FIRST_DISTANCE])
    return np.hstack([np.log2(half.sum(axis=1, keepdims=True) / half) for half in halves])


def _counts(symbols: Sequence[Sequence[int]]) -> NDArray[np.float64]:
    return np.array([np.bincount(each, minlength=SYMBOLS) for each in symbols], float)


def _grouped(counts: NDArray[np.float64], most: int) -> NDArray[np.intp]:
    """A group for each block. Each new group starts from the block that is worst served."""
    alone = (counts * symbol_bits(counts)).sum(axis=1)
    sums = counts.sum(axis=0, keepdims=True)
    for step in range(most + _REGROUPINGS):
        sizes = counts @ symbol_bits(sums).T
        groups = np.unique(sizes.argmin(axis=1), return_inverse=True)[1]
        sums = np.eye(groups.max() + 1)[groups].T @ counts
        if step < most - 1:
            sums = np.vstack([sums, counts[(sizes.min(axis=1) - alone).argmax()]])
    return groups


def _code_lengths(counts: Sequence[int], longest: int) -> list[int]:
    """Huffman's, for flatter counts if need be. A decoder wants two symbols at least."""
    used = {symbol: count for symbol, count in enumerate(counts) if count}
    used = used if len(used) > 1 else {0: 1, 1: 1} | used
    lengths, trees = [0] * len(counts), sorted((count, [it]) for it, count in used.items())
    while len(trees) > 1:
        (count, symbols), (more, others) = heapq.heappop(trees), heapq.heappop(trees)
        for symbol in symbols + others:
            lengths[symbol] += 1
        heapq.heappush(trees, (count + more, symbols + others))
    fits = max(lengths) <= longest
    return lengths if fits else _code_lengths([(count + 1) // 2 for count in counts], longest)


def _codes(lengths: Sequence[int]) -> list[str]:
    codes, code, last = [""] * len(lengths), 0, 0
    for length, symbol in sorted((length, it) for it, length in enumerate(lengths) if length):
        code <<= length - last
        codes[symbol], code, last = f"{code:0{length}b}", code + 1, length
    return codes


def _number(value: int, bits: int) -> str:
    """Bits are kept as text, in the order that they are read."""
    return f"{value:0{bits}b}"[::-1][:bits]


def _written(tokens: Sequence[_Token], codes: Sequence[str]) -> str:
    return "".join(codes[symbol] + _number(extra, bits) for symbol, extra, bits in tokens)


def _header(lengths: Sequence[int]) -> str:
    """Of a stream's last block, whose codes have these lengths."""
    tokens = []
    for length, run in groupby(lengths):
        count = len(list(run))
        while not length and count >= 3:
            zeros = min(count, 138)
            tokens.append(_Token(18, zeros - 11, 7) if zeros > 10 else _Token(17, zeros - 3, 3))
            count -= zeros
        tokens += [_Token(length)] * count
    counts = Counter(token.symbol for token in tokens)
    own = _code_lengths([counts[symbol] for symbol in range(len(_HEADER_ORDER))], 7)
    sizes = FIRST_DISTANCE - FIRST_LENGTH, SYMBOLS - FIRST_DISTANCE - 1, len(own) - 4
    fields = [(1, 1), (2, 2), *zip(sizes, (5, 5, 4), strict=True)]
    fields += [(own[symbol], 3) for symbol in _HEADER_ORDER]
    return "".join(_number(*field) for field in fields) + _written(tokens, _codes(own))


def deflate_together(blocks: Sequence[bytes]) -> list[Stream]:
    """In turn, it groups the blocks by their symbols, and chooses those to suit each group."""
    most = min(_MOST_CODES, len(blocks) // _BLOCKS_FOR_EACH + 1)
    counts = _counts([list(block) for block in blocks])
    counts[:, FIRST_LENGTH : FIRST_LENGTH + 8] = counts[:, FIRST_DISTANCE:] = 20
    for _ in range(_PASSES):
        parsed = list(map(_cheapest, blocks, symbol_bits(counts).tolist()))
        each = _counts([[token.symbol for token in tokens] for tokens in parsed])
        groups = _grouped(each, most)
        sums = np.eye(groups.max() + 1)[groups].T @ each
        counts = sums[groups]
    headers, codes = [], []
    for row in sums.astype(int).tolist():
        halves = [_code_lengths(it, 15) for it in (row[:FIRST_DISTANCE], row[FIRST_DISTANCE:])]
        headers.append(_header(halves[0] + halves[1]))
        codes.append(_codes(halves[0]) + _codes(halves[1]))
    streams = []
    for group, tokens in zip(groups, parsed, strict=True):
        bits, shared = headers[group] + _written(tokens, codes[group]), len(headers[group]) // 8
        whole = int(bits[::-1], 2).to_bytes(-(-len(bits) // 8), "little")
        streams.append(Stream(whole[:shared], whole[shared:]))
    return streams
