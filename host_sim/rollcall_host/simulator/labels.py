"""Reads the legend off the display, to tell which press a label stands for.

The firmware has no heap to spare for remembering that, and only a mouse would ask.
"""

from typing import Any, NamedTuple

from rollcall_firmware.kernel.keymap import LONG
from rollcall_firmware.kernel.loop import Loop
from rollcall_firmware.ui.tiles import ARROWS

_NAMES = dict(zip(ARROWS, ("Up", "Down", "Left", "Right"), strict=True))


class Text(NamedTuple):
    y: int
    x: int
    words: str
    width: int
    height: int


def legend(app: Loop) -> list[Text]:
    """Each key's name and each label, in reading order. It is empty on five buttons."""
    layout = app.layout
    fonts = layout.font.bitmaps + layout.small.bitmaps
    layers: dict[int, Any] = layout.canvas._shown.get("legend", (None, {}))[1]
    texts = []
    for place, grid in layers.items():
        if grid.bitmap in fonts:
            words = "".join(chr(grid[at]) for at in range(grid.width)).rstrip()
            size = grid.tile_width * len(words), grid.tile_height
            texts.append(Text(place >> 9 & 511, place & 511, words, *size))
    return sorted(texts)


def press_at(app: Loop, x: int, y: int) -> int | None:
    """The press whose name or label is at this pixel."""
    keys = {app.keymap.name(key): key for key in app.board.fitted}
    row = [text for text in legend(app) if text.x <= x and 0 <= y - text.y < text.height]
    names = [name for text in row if (name := _NAMES.get(text.words, text.words)) in keys]
    # The space between a name and its label counts as theirs.
    if not names or x >= row[-1].x + row[-1].width + 4 or row[-1].words == "long:":
        return None
    return keys[names[-1]] + LONG * any(text.words == "long:" for text in row)
