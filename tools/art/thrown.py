"""The dice that are thrown in Cards, and the marks that tell what each came to.

The tiles are in the order that scenes/cards/picture.py names them.
"""

from math import cos, pi, sin

from PIL import Image, ImageDraw, ImageFilter

from .dice import PIPS

BODY, PIP, EDGE = 1, 2, 3  # in their palette, after transparent
_RING = 3  # pixels that a ring adds on each side of a die
_TURNS = ((4, 60), (3, 30))  # a rolling die's face, and its angle in degrees
_FINE = 8  # a turned die is drawn this much larger, and then shrunk
# By a die's width with its edge: the width of a pip, and the pitch of pips.
_SPOTS = {19: (3, 5), 17: (3, 4), 12: (2, 3), 9: (1, 2), 5: (0, 0)}


def _edged(tile: Image.Image) -> Image.Image:
    """With a line around it, so that it shows on anything."""
    shape = tile.point(lambda ink: 255 * bool(ink))
    edged = shape.filter(ImageFilter.MaxFilter(3)).point(lambda ink: EDGE * bool(ink))
    edged.paste(tile, mask=shape)
    return edged


def _pips(tile: Image.Image, size: int, face: int, angle: float = 0) -> Image.Image:
    dot, pitch = _SPOTS[size]
    for pip in PIPS[face - 1] if dot else ():
        across, down = (pip % 3 - 1) * pitch, (pip // 3 - 1) * pitch
        x = (tile.width - dot) // 2 + round(across * cos(angle) + down * sin(angle))
        y = (tile.width - dot) // 2 + round(down * cos(angle) - across * sin(angle))
        tile.paste(PIP, (x, y, x + dot, y + dot))
    return tile


def _flat(size: int, face: int, side: int) -> Image.Image:
    tile, near = Image.new("L", (side, side)), (side - size) // 2
    far = near + size - 1
    ImageDraw.Draw(tile).rounded_rectangle((near, near, far, far), size // 5, BODY, EDGE)
    return _pips(tile, size, face)


def _turned(size: int, face: int, degrees: int, side: int) -> Image.Image:
    large = Image.new("L", (side * _FINE, side * _FINE))
    near, far = (side - size + 2) * _FINE // 2, (side + size - 2) * _FINE // 2
    ImageDraw.Draw(large).rounded_rectangle((near, near, far - 1, far - 1), size * _FINE // 5, 255)
    body = large.rotate(degrees).reduce(_FINE).point(lambda cover: BODY * (cover > 127))
    return _pips(_edged(body), size, face, degrees * pi / 180)


def _outline(size: int) -> Image.Image:
    """Broken, for where a die lay before it was knocked."""
    tile = Image.new("L", (size, size))
    draw = ImageDraw.Draw(tile)
    draw.rectangle((1, 1, size - 2, size - 2), outline=BODY, width=1 + (size > 12))
    gap = size // 3 + 1
    draw.rectangle((gap, 0, size - 1 - gap, size), 0)
    draw.rectangle((0, gap, size, size - 1 - gap), 0)
    return _edged(tile)


def _sight(size: int) -> Image.Image:
    tile = Image.new("L", (size, size))
    middle, thick = (size - 1) // 2, size > 12
    last = 2 * middle - 1
    draw = ImageDraw.Draw(tile)
    draw.rectangle((1, middle - thick, last, middle + thick), BODY)
    draw.rectangle((middle - thick, 1, middle + thick, last), BODY)
    return _edged(tile)


def lying(size: int) -> list[Image.Image]:
    """Six faces, where a knocked die lay, and the sight."""
    return [_flat(size, face, size) for face in range(1, 7)] + [_outline(size), _sight(size)]


def rolling(size: int) -> list[Image.Image]:
    """A die at two turns, and the ring around a die that counts."""
    side = size + 2 * (_RING if size > 12 else _RING - 1)
    ring = Image.new("L", (side, side))
    edge = EDGE if size > 12 else BODY  # in one colour, it only clears the picture around the die
    ImageDraw.Draw(ring).rounded_rectangle((0, 0, side - 1, side - 1), side // 4, BODY, edge)
    turns = [_turned(size, face, degrees, side) for face, degrees in _TURNS]
    return [*turns, ring]


def from_side(size: int) -> list[Image.Image]:
    """Six faces, and then the turns of rolling(). `size` is without the edge."""
    side = size + 4
    turns = [_turned(size + 2, face, degrees, side) for face, degrees in _TURNS]
    return [_flat(size + 2, face, side) for face in range(1, 7)] + turns
