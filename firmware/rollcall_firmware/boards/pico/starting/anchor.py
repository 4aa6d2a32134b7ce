"""Guards against a fault in CircuitPython's garbage collector.

The heap grows in areas, and an area that is empty is given back. One whose only live object
is 16 bytes at its very start is taken for empty too, and the next use of that object crashes the
chip. The earlier areas are full of the firmware. This keeps something larger in the last.
"""

import gc

_BLOCK = 400
_MOST_BLOCKS = 280  # more than a Pico has room for; a Pico 2 must keep some memory for sound


def drop_anchor() -> bytes:
    """Fill the heap, and return what went in last, which the caller must keep."""
    gc.collect()
    blocks = [b""] * _MOST_BLOCKS
    last = b""
    try:
        for index in range(_MOST_BLOCKS):
            last = blocks[index] = bytes(_BLOCK)
    except MemoryError:
        pass
    for index in range(_MOST_BLOCKS):
        blocks[index] = b""
    gc.collect()
    return last
