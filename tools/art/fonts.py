"""The fonts: Spleen, and a few signs of our own."""

import gzip
import struct
from pathlib import Path

from PIL import Image

# The signs that ui/tiles.py names, as characters 1 to 6.
WIDE_SIGNS = (
    "......## .....##. .....##. ....##.. ##..##.. .####... ..###... ...#....",
    ".#...... .##..... .###.... .####... .#####.. .####... .###.... .##..... .#......",
    "...#.... ...#.... ..###... #######. ..###... ...#.... ...#....",
    "...#.... ..###... ..###... .#####.. .#####.. #######. #######.",
    "#######. #######. .#####.. .#####.. ..###... ..###... ...#....",
    ".....#.. ....##.. ...###.. ..####.. .#####.. ..####.. ...###.. ....##.. .....#..",
)
NARROW_SIGNS = (
    "...#. ...#. #.#.. .##.. .#...",
    "#.... ##... ###.. ##... #....",
    "..#.. ..#.. ##.## ..#.. ..#..",
    "..#.. ..#.. .###. .###. #####",
    "##### .###. .###. ..#.. ..#..",
    "...#. ..##. .###. ..##. ...#.",
)


def font(path: Path) -> list[Image.Image]:
    """ASCII from a PSF console font, which keeps those glyphs at their own codes."""
    psf = gzip.decompress(path.read_bytes())
    if psf[:2] == b"\x36\x04":
        start, width, height = 4, 8, psf[3]
    else:
        start, _, _, _, height, width = struct.unpack_from("<6I", psf, 8)
    tiles = [Image.new("L", (width, height)) for _ in range(128)]
    for code in range(33, 127):
        rows = psf[start + code * height : start + (code + 1) * height]
        tiles[code].putdata([row >> 7 - x & 1 for row in rows for x in range(width)])
    for code, sign in enumerate(WIDE_SIGNS if width == 8 else NARROW_SIGNS, 1):
        lines = sign.split()
        for y, line in enumerate(lines, (height - 1 - len(lines)) // 2):
            for x, dot in enumerate(line):
                tiles[code].putpixel((x, y), int(dot == "#"))
    return tiles
