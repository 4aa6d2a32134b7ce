"""Writes blocks in the fewest bits, as deflate's literals and copies. It does all at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .symbols import END, FIRST_DISTANCE, OF_LENGTH, Token, of_distance

_SHORTEST, _LONGEST = min(OF_LENGTH), max(OF_LENGTH)
_LENGTHS = np.array(list(OF_LENGTH.values()))


class Parser:
    def __init__(self, blocks: Sequence[bytes]) -> None:
        self._blocks, self._sizes = blocks, np.array([len(block) for block in blocks])
        width = int(self._sizes.max())
        self._samples = np.array([list(block.ljust(width)) for block in blocks], np.uint8)
        self._nearest: dict[int, int] = {}  # the least distance that each symbol stands for
        for back in range(1, max(2, width)):
            self._nearest.setdefault(of_distance(back).symbol, back)
        # The longest copy to each block's each place, with each distance symbol.
        reach = np.zeros((len(self._nearest), *self._samples.shape), np.int16)
        places = np.arange(width, dtype=np.int16)
        for back in range(1, width):
            same = self._samples[:, back:] == self._samples[:, :-back]
            stops = np.where(same, np.int16(width), places[back:])
            runs = np.minimum.accumulate(stops[:, ::-1], axis=1)[:, ::-1] - places[back:]
            known = reach[of_distance(back).symbol - FIRST_DISTANCE, :, back:]
            np.maximum(known, runs, out=known)
        room = np.clip(self._sizes[:, None] - places, 0, _LONGEST).astype(np.int16)
        self._reach = np.minimum(reach, room).T.copy()

    def cheapest(self, costs: NDArray[np.float64]) -> list[list[Token]]:
        """Given each symbol's cost in bits, in a row for each block."""
        (count, width), rows = self._samples.shape, np.arange(len(costs))
        lengths = costs[:, _LENGTHS[:, 0]] + _LENGTHS[:, 2]
        extras = [of_distance(back).bits for back in self._nearest.values()]
        distances = costs[:, list(self._nearest)] + extras
        left = np.zeros((count, width + 1))  # the cost of all that follows each place
        sizes, kinds = np.ones((count, width), int), np.zeros((count, width), int)
        for at in reversed(range(width)):
            literal = costs[rows, self._samples[:, at]] + left[:, at + 1]
            left[:, at] = np.where(at < self._sizes, literal, 0)
            reach = self._reach[at]
            most = int(reach.max())
            if most >= _SHORTEST:
                rest = lengths[:, : most - 2] + left[:, at + _SHORTEST : at + most + 1]
                best = np.minimum.accumulate(rest, axis=1)[rows[:, None], np.maximum(reach - 3, 0)]
                copies = np.where(reach >= _SHORTEST, best + distances, np.inf)
                kind = kinds[:, at] = copies.argmin(axis=1)
                size = _SHORTEST + (rest == best[rows, kind, None]).argmax(axis=1)
                sizes[:, at] = np.where(copies[rows, kind] < left[:, at], size, 1)
                left[:, at] = np.minimum(left[:, at], copies[rows, kind])
        return list(map(self._tokens, self._blocks, sizes.tolist(), kinds.tolist()))

    def _tokens(self, block: bytes, sizes: list[int], kinds: list[int]) -> list[Token]:
        tokens, at = [], 0
        while at < len(block):
            size = sizes[at]
            if size == 1:
                tokens.append(Token(block[at]))
            else:
                end = at + size - self._nearest[FIRST_DISTANCE + kinds[at]]
                earlier = block.rindex(block[at : at + size], 0, end)
                tokens += OF_LENGTH[size], of_distance(at - earlier)
            at += size
        return [*tokens, Token(END)]
