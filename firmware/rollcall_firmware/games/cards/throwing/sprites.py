"""Small dice, drawn when they are needed: their size follows the scale of the view."""

import bitmaptools
import displayio

BODY, PIP, EDGE = 1, 2, 3  # in a palette, after transparent
SHADOW, CROSS = 18, 19  # tiles, after six faces at each of three turns

_TURNS = ((256, 0), (222, 128), (128, 222))  # the cosine and sine of 0, 30 and 60 degrees
_PIPS = (
    (4,),
    (2, 6),
    (2, 4, 6),
    (0, 2, 6, 8),
    (0, 2, 4, 6, 8),
    (0, 2, 3, 5, 6, 8),
)  # on a 3x3 grid


def draw_dice(size: int) -> displayio.Bitmap:
    """Square tiles of dice `size` wide, edged to show on a card. Tile 6 * turn + face - 1."""
    side, dot, pitch = size + 2 * (size // 5 + 1), 2 - size % 2, 2 * size // 7
    strip = displayio.Bitmap(side * (CROSS + 1), side, 4)

    def fill(tile: int, width: int, height: int, colour: int, x: int = 0, y: int = 0) -> None:
        x += tile * side + (side - width) // 2
        y += (side - height) // 2
        bitmaptools.fill_region(strip, x, y, x + width, y + height, colour)

    for turn, (cos, sin) in enumerate(_TURNS):
        body = _body(size, side, cos, sin)
        for tile, pips in enumerate(_PIPS, 6 * turn):
            bitmaptools.blit(strip, body, tile * side, 0)
            for pip in pips if size >= 5 else ():
                x, y = (pip % 3 - 1) * pitch, (pip // 3 - 1) * pitch
                x, y = x * cos - y * sin + 128 >> 8, x * sin + y * cos + 128 >> 8
                fill(tile, dot, dot, PIP, x, y)
    fill(SHADOW, size - 2, size - 2, EDGE)
    for colour, border in ((EDGE, 2), (PIP, 0)):
        fill(CROSS, size + border, dot + border, colour)
        fill(CROSS, dot + border, size + border, colour)
    return strip


def _body(size: int, side: int, cos: int, sin: int) -> displayio.Bitmap:
    body = displayio.Bitmap(side, side, 4)
    for y in range((side + 1) // 2):  # a square is the same upside down
        for x in range(side):
            across, down = 2 * x + 1 - side, 2 * y + 1 - side  # half pixels from the middle
            out = max(abs(across * cos + down * sin), abs(down * cos - across * sin)) >> 8
            if out < size + 2:
                body[x, y] = body[side - 1 - x, side - 1 - y] = BODY if out < size else EDGE
    return body


def palette(body: int, pip: int, edge: int) -> displayio.Palette:
    colours = displayio.Palette(4)
    colours[BODY], colours[PIP], colours[EDGE] = body, pip, edge
    colours.make_transparent(0)
    return colours
