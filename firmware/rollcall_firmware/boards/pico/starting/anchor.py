"""Guards against a fault in CircuitPython's garbage collector.

The heap grows in areas, and an area that is empty is given back. One whose only live object
is 16 bytes at its very start is taken for empty too, and the next use of that object crashes the
chip. The first areas are full of the firmware. This keeps something larger in each of the rest:
a large one, and any scraps that come after it.
"""

import gc

_ITEMS, _BLOCK = 62, 256  # of a tuple, and the bytes that it then takes
_MOST_BLOCKS = 440  # more than a Pico has room for; a Pico 2 must keep some memory for sound
_IN_SCRAPS = 20  # blocks, at most


def drop_anchors() -> "list[object]":
    """Fill the heap, and return what went in last in each area, which the caller must keep."""
    gc.collect()
    blocks: "list[object]" = [None] * _MOST_BLOCKS
    count = 0
    try:
        while count < _MOST_BLOCKS - 1:
            blocks[count] = (None,) * _ITEMS
            count += 1
    except MemoryError:
        pass
    for index in range(count):
        if index < count - _IN_SCRAPS or id(blocks[index + 1]) - id(blocks[index]) == _BLOCK:
            blocks[index] = None
    gc.collect()
    anchors = [block for block in blocks if block]
    blocks.clear()
    return anchors
