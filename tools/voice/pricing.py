"""Foresees how many bits deflate will charge for a block's literals and copies."""

import numpy as np

from rollcall_firmware.kernel.sound.speech import SILENCE

from .encoding import BLOCK
from .searching import Numbers
from .symbols import FIRST_DISTANCE, FIRST_LENGTH, OF_LENGTH, SYMBOLS, of_distance, symbol_bits
from .synthesis import Audio

# Each row is a symbol, its extra, and how many bits that has.
_LENGTHS = np.array([OF_LENGTH[max(3, size)] for size in range(258)])
_DISTANCES = np.array([of_distance(max(1, back)) for back in range(BLOCK + 1)])
# Roughly how often a block of speech has each symbol.
_USUAL_LENGTHS = (1, 3, 5, 6, 6, 5, 4, 3, 5, 3, 2, 1, 1, 0.6, 0.3, 0.2, 0.2, 0.1, 0.1, 0.1)
_USUAL_DISTANCES = (1, 1, 0.5, 0.5, 1, 1, 1, 1, 1.5, 2, 4, 4, 5, 5, 6, 5, 6, 5, 5, 3, 0.3)
_USUAL_LITERALS = 0.15  # of its samples
_SHARED = 0.3  # its codes must suit other blocks too, so the usual counts never lose all say


class Prices:
    """For one block. They start as a guess, and then follow its last search."""

    def __init__(self, wanted: Audio, step: int) -> None:
        levels = np.clip(np.round(wanted / step), -(127 // step), 127 // step).astype(int)
        usual: Audio = np.bincount(SILENCE + step * levels, minlength=SYMBOLS).astype(float)
        usual *= _USUAL_LITERALS
        for first, counts in (FIRST_LENGTH, _USUAL_LENGTHS), (FIRST_DISTANCE, _USUAL_DISTANCES):
            usual[first : first + len(counts)] = 100 * np.array(counts) / sum(counts)
        self._usual = usual
        self._bits = symbol_bits(usual[None])[0]

    def tables(self) -> tuple[Audio, Audio, Audio]:
        """The bits for each literal, length and distance."""
        lengths, distances = (self._bits[it[:, 0]] + it[:, 2] for it in (_LENGTHS, _DISTANCES))
        return self._bits[:256], lengths, distances

    def learn(self, swing: Numbers, moves: Numbers) -> float:
        """From a search's result. Return how many bits it will take."""
        sizes, backs = moves.T
        literals = SILENCE + swing[np.cumsum(sizes)[backs == 0] - 1]
        copies = np.vstack([_LENGTHS[sizes[backs > 0]], _DISTANCES[backs[backs > 0]]])
        counts = np.bincount(np.concatenate([literals, copies[:, 0]]), minlength=SYMBOLS)
        self._bits = symbol_bits((_SHARED * self._usual + counts.astype(float))[None])[0]
        return float((counts * self._bits).sum() + copies[:, 2].sum())
