"""Fonts and dice, read from the art folder. tools/make_art.py writes them.

A file is "RART", a version, bits a pixel, a tile's width and height, and the number of tiles,
one byte each; then the rows of all the tiles side by side, lowest bit first.
"""

import bitmaptools
import displayio

# Characters that the fonts add to ASCII.
TICK = "\x01"
POINTER = "\x02"
SPARKLE = "\x03"

_FOLDER = __file__.rsplit("tiles.", 1)[0] + "art/"


class Tiles:
    """A strip of equal tiles. A font's tile is its character's code."""

    def __init__(self, name: str) -> None:
        with open(_FOLDER + name + ".art", "rb") as file:
            if file.read(5) != b"RART\x01":
                raise ValueError(name + ".art is damaged; run rollcall install again")
            bits, self.width, self.height, count = file.read(4)
            self.bitmap = displayio.Bitmap(self.width * count, self.height, 1 << bits)
            bitmaptools.readinto(self.bitmap, file, bits)


def ink(colour: int, paper: "int | None" = None) -> displayio.Palette:
    """A palette for text and boxes. With no paper, what lies behind shows through."""
    palette = displayio.Palette(2)
    palette[0] = paper or 0
    palette[1] = colour
    if paper is None:
        palette.make_transparent(0)
    return palette
