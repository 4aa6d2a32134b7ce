"""The fonts and the dice, and the inks that they are drawn in."""

import zlib
from io import BytesIO

import bitmaptools
import displayio

from rollcall_firmware import headroom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# Characters that the fonts add to ASCII.
TICK = "\x01"
POINTER = "\x02"
SPARKLE = "\x03"
ARROWS = "\x04\x05\x06\x02"  # up, down, left and right

_FOLDER = __file__.rsplit("tiles.", 1)[0] + "art/"


class Tiles:
    """Equal tiles, side by side in one or more bitmaps. A font's tile is its character's code."""

    def __init__(self, bitmaps: "list[displayio.Bitmap]", width: int) -> None:
        self.bitmaps = bitmaps
        self.width, self.height = width, bitmaps[0].height


def read_art(name: str, sheet: int) -> Tiles:
    """Read one of the sheets, counted from 0, in a file that tools/make_art.py writes.

    A sheet is "RART", a version, bits a pixel, a tile's width and height, the number of bitmaps and
    of tiles in each, one byte each; then each bitmap's rows, lowest bit first, deflated, after
    their size in two bytes. Each die has its own bitmap, so that none needs a large block
    of a board's heap.
    """
    with open(_FOLDER + name + ".art", "rb") as file:
        count = 0
        for _ in range(sheet + 1):
            for _ in range(count):  # past the bitmaps of the sheet before
                file.seek(int.from_bytes(file.read(2), "little"), 1)
            if file.read(5) != b"RART\x03":
                raise ValueError(name + ".art is damaged; run rollcall install again")
            bits, width, height, count, across = file.read(5)
        bitmaps = [displayio.Bitmap(width * across, height, 1 << bits) for _ in range(count)]
        headroom.release()
        for bitmap in bitmaps:
            _inflate(file, bitmap, bits)
    headroom.hold()
    return Tiles(bitmaps, width)


def _inflate(file: "BinaryIO", bitmap: displayio.Bitmap, bits: int) -> None:
    stream = file.read(int.from_bytes(file.read(2), "little"))
    bitmaptools.readinto(bitmap, BytesIO(zlib.decompress(stream)), bits)


def ink(colour: int, paper: "int | None" = None) -> displayio.Palette:
    """A palette for text and boxes. With no paper, what lies behind shows through."""
    palette = displayio.Palette(2)
    palette[0] = paper or 0
    palette[1] = colour
    if paper is None:
        palette.make_transparent(0)
    return palette
