"""The one source of chance in every game. Stored games depend on it, so it can never change."""

_LIMIT = 1_073_741_184  # the largest multiple of 6 ** 5 below 2 ** 30
_MASK = 0x7FFF
_KEY = 20251


def shuffle(value: int, slot: int) -> int:
    """A permutation of range(_LIMIT), a different one for each slot."""
    while True:
        left = value >> 15
        right = value & _MASK
        key = slot * 8 * _KEY
        for _ in b"8 rounds":  # on a board, quicker than counting
            key += _KEY
            mixed = (right + key) & _MASK
            mixed = (mixed ^ mixed >> 7) * 23917
            mixed = left ^ (mixed ^ mixed >> 15) & _MASK
            left = right  # as installed, assigning both at once allocates a tuple
            right = mixed
        value = left << 15 | right
        if value < _LIMIT:
            return value
