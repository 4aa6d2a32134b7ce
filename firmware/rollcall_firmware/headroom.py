"""Keeps one gap in the heap whole, for what CircuitPython insists on allocating by itself.

zlib wants 1,288 bytes in one piece and then its output in another, and a beep is copied at twice
its size. Small objects, which never move, could otherwise leave no such gap in ample free heap.
"""

_SIZE = 3300
_held = [b""]


def hold() -> None:
    """Call when nothing that was made since release() is still wanted."""
    if not _held[0]:
        _held[0] = bytes(_SIZE)  # unlike a list or a bytearray, this takes its large piece first


def release() -> None:
    _held[0] = b""
