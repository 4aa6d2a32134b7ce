"""Where each piece of text on a handheld's display has its ink."""

from functools import cache
from typing import NamedTuple


class Inked(NamedTuple):
    text: str
    left: int
    top: int
    right: int  # this and the bottom are the first pixels that are clear
    bottom: int
    part: str

    def runs_into(self, other):
        """Side by side, they need two clear pixels. A key's name and its label are one phrase."""
        gap = 0 if self.part == other.part == "legend" else 2
        beside = self.top < other.bottom and other.top < self.bottom
        return beside and self.left < other.right + gap and other.left < self.right + gap


@cache
def _dots(bitmap, code, width):
    places = ((x, y) for x in range(width) for y in range(bitmap.height))
    dots = [(x, y) for x, y in places if bitmap[code * width + x, y]]
    return dots and (min(dots)[0], min(y for _, y in dots), max(dots)[0], max(y for _, y in dots))


def inked_texts(layout):
    """A banner hides what it covers, so it is left out."""
    fonts, found = layout.font.bitmaps + layout.small.bitmaps, []
    for name, (_, part) in layout.canvas._shown.items():
        for key, layer in part.items():
            scale = getattr(layer, "scale", 0)  # which only a headline has
            grid, scale = (layer[0], scale) if scale else (layer, 1)
            if grid.bitmap not in fonts or name in ("banner", "sparkles"):
                continue
            codes, pitch = [grid[at] for at in range(grid.width)], grid.tile_width
            boxes = [(at * pitch, _dots(grid.bitmap, it, pitch)) for at, it in enumerate(codes)]
            if boxes := [
                (at + box[0], box[1], at + box[2] + 1, box[3] + 1) for at, box in boxes if box
            ]:
                lefts, tops, rights, bottoms = zip(*boxes, strict=True)
                x, y = key & 511, key >> 9 & 511
                edges = (x, min(lefts)), (y, min(tops)), (x, max(rights)), (y, max(bottoms))
                box = [start + scale * offset for start, offset in edges]
                found.append(Inked("".join(map(chr, codes)).strip(), *box, name))
    return found
