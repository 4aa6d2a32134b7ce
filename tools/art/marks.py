"""The squares of a verdict and of a calendar, in the order that widgets/marks.py names them."""

from PIL import Image, ImageDraw

GREEN, AMBER, THIRD = 1, 2, 3  # in their palettes. The third is red, or a played day's felt
_QUESTION = ".####. ##..## ....## ...##. ..##.. ..##.. ...... ..##.. ..##.."
_EXCLAMATION = "..##.. ..##.. ..##.. ..##.. ..##.. ..##.. ...... ..##.. ..##.."
_FLAME = [(0.55, 0.0), (0.62, 0.3), (0.85, 0.55), (0.85, 0.8), (0.65, 1), (0.35, 1), (0.15, 0.8)]
_FLAME += [(0.15, 0.55), (0.3, 0.3), (0.38, 0.42)]
_TINY = (
    "",
    "####### ####### ####### ####### ####### #######",
    "..###.. .#...#. ....#.. ...#... ....... ...#...",
    "..###.. ..###.. ..###.. ...#... ....... ..###..",
    "####### #.....# #.....# #.....# #.....# #######",
    "####### ####### ####### ####### ####### #######",
    ".#...#. ..#.#.. ...#... ..#.#.. .#...#. .......",
    "...#... ..##... ..###.. .#####. .##.##. ..###..",
    "....... ....... ...#... ...#... ....... .......",
)


def stamp(tile: Image.Image, rows: str, left: int, top: int, ink: int) -> Image.Image:
    for y, row in enumerate(rows.split(), top):
        for x, dot in enumerate(row, left):
            if dot == "#":
                tile.putpixel((x, y), ink)
    return tile


def flame(tile: Image.Image, left: int, size: int, ink: int) -> Image.Image:
    points = [(left + x * (size - 1), y * (size - 1)) for x, y in _FLAME]
    ImageDraw.Draw(tile).polygon(points, ink)
    return tile


def marks(width: int, height: int) -> list[Image.Image]:
    """Each leaves two columns free, as the gap to the next."""

    def square(fill: int, edge: int) -> Image.Image:
        tile = Image.new("L", (width, height))
        ImageDraw.Draw(tile).rounded_rectangle((0, 0, width - 3, height - 1), 3, fill, edge)
        return tile

    def signed(ink: int, sign: str) -> Image.Image:
        return stamp(square(ink, ink), sign, (width - 8) // 2, (height - 9) // 2, 0)

    broken, dot = square(0, GREEN), square(0, 0)
    ImageDraw.Draw(broken).rectangle((5, 0, width - 8, height), 0)
    ImageDraw.Draw(broken).rectangle((0, 5, width, height - 6), 0)
    stamp(dot, "## ##", width // 2 - 2, height // 2 - 1, GREEN)
    rounds = square(GREEN, GREEN), signed(AMBER, _QUESTION), signed(THIRD, _EXCLAMATION)
    days = square(0, AMBER), square(THIRD, GREEN), broken
    return [square(0, 0), *rounds, *days, flame(square(0, 0), width - 18, 16, AMBER), dot]


def tiny_marks() -> list[Image.Image]:
    return [stamp(Image.new("L", (9, 7)), rows, 1, 0, 1) for rows in _TINY]
