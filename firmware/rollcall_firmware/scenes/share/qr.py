"""A QR code as a bitmap."""

import displayio
from adafruit_miniqr import L, M, QRCode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_QUIET = 4  # light modules all round, as the standard asks
# The bytes that each version holds, from 1, with low and with medium error correction.
_HOLDS_LOW = (17, 32, 53, 78, 106, 134, 154, 192, 230)
_HOLDS_MEDIUM = (14, 26, 42, 62, 84, 106, 122, 152, 180)
_TIMING = 6  # the column that holds no data


class Symbol(QRCode):
    """The smallest that holds the data, since large modules are what a camera needs most."""

    def __init__(self, data: bytes) -> None:
        version = 1 + sum([len(data) > most for most in _HOLDS_LOW])
        if version > len(_HOLDS_LOW):
            raise ValueError("too long for a QR code")
        spare = len(data) <= _HOLDS_MEDIUM[version - 1]
        super().__init__(qr_type=version, error_correct=M if spare else L)
        self.add_data(data)
        side = 17 + 4 * version + 2 * _QUIET
        self.bitmap = displayio.Bitmap(side, side, 2)

    def _map_data(self, data: bytes, mask_pattern: int) -> None:
        """Left to paint(). The library's own misplaces all that lies left of the timing column,
        which uses up most of the error correction."""

    def paint(self) -> "Iterator[None]":
        """After make(), set the bitmap's dark modules to 1. Yields after each two columns."""
        size, fixed, data = self.module_count, self.matrix, self.data_cache
        bitmap, bit = self.bitmap, 0
        assert fixed and data
        # The data snakes up and down, two columns at a time, from the bottom right.
        rights = list(range(size - 1, _TIMING, -2)) + [5, 3, 1]
        for turn, right in enumerate(rights):
            for row in range(size) if turn % 2 else range(size - 1, -1, -1):
                for column in (right, right - 1):
                    dark = fixed[row, column]
                    if dark is None:
                        dark = bit < 8 * len(data) and data[bit >> 3] >> 7 - bit % 8 & 1
                        dark ^= (row + column + 1) % 2  # mask 0, which make() has declared
                        bit += 1
                    bitmap[_QUIET + column, _QUIET + row] = bool(dark)
            yield
        for row in range(size):
            bitmap[_QUIET + _TIMING, _QUIET + row] = bool(fixed[row, _TIMING])
