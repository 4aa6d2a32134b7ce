"""Home's pictures and the prizes, in the order that games/listing.py and widgets/marks.py have."""

from collections.abc import Callable

from PIL import Image, ImageDraw

from .marks import flame

CREAM, GREEN, AMBER = 1, 2, 3  # in their palette
_SIDE = 128  # they are drawn this large, and then shrunk
Pen = ImageDraw.ImageDraw


def _die(pen: Pen) -> None:
    pen.rounded_rectangle((8, 8, 119, 119), 24, CREAM)
    for x, y in ((40, 88), (64, 64), (88, 40)):
        pen.ellipse((x - 12, y - 12, x + 11, y + 11), 0)


def _people(pen: Pen) -> None:
    for x, ink in ((32, GREEN), (96, AMBER)):
        pen.ellipse((x - 22, 16, x + 21, 59), ink)
        pen.rounded_rectangle(
            (x - 28, 72, x + 27, 119), 24, ink, corners=(True, True, False, False)
        )


def _cards(pen: Pen) -> None:
    pen.rounded_rectangle((8, 0, 79, 103), 12, GREEN)
    pen.rounded_rectangle((32, 16, 127, 135), 16, 0)
    pen.rounded_rectangle((40, 24, 119, 127), 12, CREAM)
    pen.polygon(((80, 44), (104, 76), (80, 108), (56, 76)), 0)


def _bars(pen: Pen) -> None:
    for x, top, ink in ((8, 72, GREEN), (48, 8, AMBER), (88, 48, GREEN)):
        pen.rounded_rectangle((x, top, x + 31, 119), 8, ink)


def _sliders(pen: Pen) -> None:
    for y, x in ((24, 72), (64, 24), (104, 56)):
        pen.rectangle((8, y - 8, 119, y - 1), GREEN)
        pen.rounded_rectangle((x, y - 16, x + 31, y + 7), 8, CREAM)


def _trophy(pen: Pen) -> None:
    pen.ellipse((0, 16, 127, 71), outline=AMBER, width=10)
    pen.rounded_rectangle((24, 0, 103, 79), 36, AMBER, corners=(False, False, True, True))
    pen.rectangle((56, 72, 71, 107), AMBER)
    pen.rounded_rectangle((32, 104, 95, 127), 8, CREAM)


def _shrunk(large: Image.Image, size: int, colour: bool) -> Image.Image:
    tile = large.resize((size, size), Image.Resampling.NEAREST)
    return tile if colour else tile.point(lambda ink: int(ink > 0))


def _drawn(draw: Callable[[Pen], None]) -> Image.Image:
    large = Image.new("L", (_SIDE, _SIDE))
    draw(ImageDraw.Draw(large))
    return large


def icons(size: int, colour: bool) -> list[Image.Image]:
    return [_shrunk(_drawn(it), size, colour) for it in (_die, _people, _cards, _bars, _sliders)]


def prizes(size: int, colour: bool) -> list[Image.Image]:
    fire = flame(Image.new("L", (_SIDE, _SIDE)), 0, _SIDE, AMBER)
    ImageDraw.Draw(fire).ellipse((44, 72, 83, 119), CREAM if colour else 0)
    return [_shrunk(large, size, colour) for large in (_drawn(_trophy), fire)]
