"""Rebuilds the firmware's fonts and pictures: `make art`. Needs Debian's fonts-spleen."""

import argparse
import struct
from pathlib import Path

import zopfli.zlib
from PIL import Image

from tools.art import cards, thrown
from tools.art.dice import TUMBLES, crisp_die, smooth_die
from tools.art.fonts import font
from tools.art.icons import icons, prizes
from tools.art.marks import marks, tiny_marks

ART = Path(__file__).parent.parent / "firmware/rollcall_firmware/ui/art"


def write(name: str, sheets: list[bytes]) -> None:
    """Several to a file, since every file wastes part of a block of the board's drive."""
    (ART / f"{name}.art").write_bytes(b"".join(sheets))


def sheet(tiles: list[Image.Image], bits: int, apart: bool = True) -> bytes:
    """Tiles in the format that ui/tiles.py reads: each by itself, or all in one strip."""
    width, height = tiles[0].size
    strips = [[tile] for tile in tiles] if apart else [tiles]
    data = bytearray(
        struct.pack("4s6B", b"RART", 3, bits, width, height, len(strips), len(strips[0]))
    )
    for strip in strips:
        rows = b""
        for y in range(height):
            row = [value for tile in strip for value in tile.tobytes()[y * width : (y + 1) * width]]
            packed = sum(value << bits * x for x, value in enumerate(row))
            rows += packed.to_bytes((len(row) * bits + 7) // 8, "little")
        stream = zopfli.zlib.compress(rows)
        data += struct.pack("<H", len(stream)) + stream
    return bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default="/usr/share/consolefonts")
    fonts = parser.parse_args().fonts
    letters = {cell: font(fonts / f"spleen-{cell}.psfu.gz") for cell in ("8x16", "6x12", "5x8")}
    font_sheets = {cell: sheet(glyphs, 1, apart=False) for cell, glyphs in letters.items()}

    faces = range(1, 7)
    poses = [(face, 0) for face in faces] + list(TUMBLES)
    dice44, dice60 = (sheet([smooth_die(size, *pose) for pose in poses], 2) for size in (44, 60))
    dice34 = sheet([smooth_die(34, face) for face in faces], 2)
    dice24 = sheet([smooth_die(24, face) for face in faces], 2, apart=False)
    squares = [sheet(marks(*size), 2, apart=False) for size in ((24, 20), (18, 16))]
    pictures = [sheet(draw(32, True), 2) for draw in (icons, prizes)]
    fonts_and_dice = [font_sheets["8x16"], font_sheets["6x12"], dice44, dice34, dice60, dice24]
    write("roomy", fonts_and_dice + squares + pictures)

    outline = [crisp_die(22, face, 4, 5, False) for face in faces]
    tumbling = [smooth_die(22, face, angle).point(lambda v: v // 2) for face, angle in TUMBLES]
    dice22 = sheet(outline + tumbling + [crisp_die(22, face, 4, 6, True) for face in faces], 1)
    dice12 = sheet([crisp_die(12, face, 2, 3, True) for face in faces], 1, apart=False)
    pictures = [sheet(draw(16, False), 1, apart=False) for draw in (icons, prizes)]
    squares = [sheet(tiny_marks(), 1, apart=False)]
    write("compact", [font_sheets["5x8"], dice22, dice12, *squares, *pictures])

    # Cards' art is named after the pixels in a card's length, as ui/metrics.py gives them.
    for length, cell, die, side in ((64, "8x16", 19, 10), (54, "6x12", 17, 10), (28, "5x8", 12, 3)):
        dice = thrown.from_side(side), thrown.lying(die), thrown.rolling(die)
        sheets = [sheet(tiles, 2, apart=False) for tiles in dice]
        row = cards.row(length, letters[cell])
        for first in range(0, len(row), 2):  # a board holds only the two pairs that are in view
            sheets.append(sheet(row[first : first + 2], 1 if cell == "5x8" else 2))
        write(f"cards{length}", sheets)


if __name__ == "__main__":
    main()
