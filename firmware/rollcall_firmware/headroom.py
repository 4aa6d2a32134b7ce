"""Keeps two gaps in the heap whole, for zlib, which insists on allocating by itself.

It wants 1,288 bytes in one piece, and its output in another. Small objects never move, and could
otherwise leave no such gap in ample free heap.
"""

_SIZES = (1300, 1160)
_held = [b"", b""]


def hold() -> None:
    """Call once nothing that was made since release() is still wanted."""
    for gap in range(2):
        if not _held[gap]:
            _held[gap] = bytes(_SIZES[gap])  # unlike a list, this takes its large piece first


def release() -> None:
    _held[0] = _held[1] = b""
