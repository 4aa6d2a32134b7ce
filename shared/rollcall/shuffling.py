"""The one source of chance in every game. Stored games depend on it, so it can never change."""

_LIMIT = 1_073_741_184  # the largest multiple of 6 ** 5 below 2 ** 30
_MASK = 0x7FFF


def shuffle(value: int, slot: int) -> int:
    """A permutation of range(_LIMIT), a different one for each slot."""
    while True:
        left = value >> 15
        right = value & _MASK
        for step in range(slot * 8 + 1, slot * 8 + 9):
            mixed = (right + step * 20251) & _MASK
            mixed = (mixed ^ mixed >> 7) * 23917
            left, right = right, left ^ (mixed ^ mixed >> 15) & _MASK
        value = left << 15 | right
        if value < _LIMIT:
            return value
