"""Deflates many short blocks, so that those which are alike share their Huffman codes.

A board can inflate only about a thousand samples at once, and the codes are an eighth of so short
a stream. No library will write a stream with codes that it is given. RFC 1951 has the format.
"""

import heapq
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .parsing import Parser
from .symbols import (
    FIRST_DISTANCE,
    FIRST_LENGTH,
    SYMBOLS,
    Token,
    symbol_bits,
)

_MOST_CODES, _BLOCKS_FOR_EACH = 64, 8
_PASSES, _REGROUPINGS = 10, 12
_HEADER_ORDER = (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)


class Stream(NamedTuple):
    """The two together are raw deflate."""

    shared: bytes
    own: bytes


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


def _written(tokens: Sequence[Token], codes: Sequence[str]) -> str:
    return "".join(codes[symbol] + _number(extra, bits) for symbol, extra, bits in tokens)


def _header(lengths: Sequence[int]) -> str:
    """Of a stream's last block, whose codes have these lengths."""
    tokens = []
    for length, run in groupby(lengths):
        count = len(list(run))
        while not length and count >= 3:
            zeros = min(count, 138)
            tokens.append(Token(18, zeros - 11, 7) if zeros > 10 else Token(17, zeros - 3, 3))
            count -= zeros
        tokens += [Token(length)] * count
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
    parser = Parser(blocks)
    for _ in range(_PASSES):
        parsed = parser.cheapest(symbol_bits(counts))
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
