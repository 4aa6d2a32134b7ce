"""Rows of squares, the streak's flame, and the colours of the pictures."""

import displayio

from rollcall.play.dates import GIVEN_UP, REPLAYED
from rollcall.words.standings import days

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout

# The tiles of the panel's `marks`, as letters. A round's mark is ROUNDS[mark].
BLANK, ROUNDS, TODAY, PLAYED, ABANDONED, FLAME, DOT = "\0", "\1\2\3", "\4", "\5", "\6", "\7", "\b"
TROPHY, FIRE = range(2)  # of its `prizes`
# Three colours for each kind of art, and the same in high contrast.
OF_ROUNDS = (0x5FD88A, 0xFFB21E, 0xFF8A76), (0xFFFFFF, 0xFFFF00, 0xFFFF00)
OF_DAYS = (0x5FD88A, 0xFFB21E, 0x0F5747), (0xFFFFFF, 0xFFFF00, 0x202020)
OF_PICTURES = (0xF4EFE2, 0x5FD88A, 0xFFB21E), (0xFFFFFF, 0xFFFFFF, 0xFFFF00)


def paints(layout: "Layout", kind: "tuple[tuple[int, ...], ...]") -> displayio.Palette:
    if not layout.roomy:
        return layout.ink
    palette = displayio.Palette(4)
    for index, colour in enumerate(kind[layout.theme or not layout.colour], 1):
        palette[index] = colour
    palette.make_transparent(0)
    return palette


def day_mark(total: "int | None", today: bool, otherwise: str) -> str:
    if total is None:
        return TODAY if today else otherwise
    return ABANDONED if total in (GIVEN_UP, REPLAYED) else PLAYED


def over_marks(layout: "Layout") -> str:
    """A name for a part that lies on squares. When those are made anew, it must be too."""
    return "over%d" % id(layout.tiles(layout.metrics.marks).bitmaps[0])


def streak(layout: "Layout", y: int, length: int) -> None:
    """At the right, if there is one."""
    if length:
        words, tiles = days(length), layout.tiles(layout.metrics.marks)
        x = layout.metrics.width - layout.metrics.margin - layout.font.width * len(words)
        layout.canvas.text(x - tiles.width, y, FLAME, tiles, paints(layout, OF_DAYS))
        layout.flush(y, words)
