"""What a screen draws with: the canvas, the panel's metrics, the fonts and the inks."""

import displayio

from .canvas import Canvas
from .tiles import Tiles, ink, read_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from rollcall_firmware.kernel.interfaces.board import Panel
    from rollcall_firmware.kernel.screen import Screen


# The tone of a line of text. Its words always say as much, so a panel may lack the inks.
PLAIN, GOOD, REFUSED = range(3)
# Text, the accent, quieter text, good news, previews, refusals, and rules that are not text.
THEMES = (
    (0xF4EFE2, 0xFFB21E, 0x9AA2AC, 0x5FD88A, 0x6CC8FF, 0xFF8A76, 0x384048),
    (0xFFFFFF, 0xFFFF00, 0xFFFFFF, 0xFFFFFF, 0xFFFF00, 0xFFFF00, 0x808080),
)


def _shades(colour: int) -> displayio.Palette:
    palette = displayio.Palette(4)
    for shade in range(4):
        palette[shade] = sum((colour >> bit & 255) * shade // 3 << bit for bit in (0, 8, 16))
    return palette


class Layout:
    """roomy.py and compact.py each add the buttons' labels."""

    roomy = False
    large = False  # the large view, for low vision
    labels_longs = False  # set for a frame that leaves the compact layout room to label them
    dice_shown = (0, 0)  # set for a frame whose cursor can go round a die: their y and size
    rows_shown = (0, 1, 0, 0)  # of the last list: its top, pitch, first row and number of rows

    def __init__(self, panel: "Panel") -> None:
        self.metrics = metrics = panel.metrics
        self.colour = panel.colour
        self.canvas = Canvas(panel.display)
        self.font = self.small = read_art(metrics.layout, metrics.font)
        if metrics.small_font != metrics.font:
            self.small = read_art(metrics.layout, metrics.small_font)
        self.art: "dict[int, Tiles]" = {}
        self.set_theme(0)

    def tiles(self, sheet: int) -> Tiles:
        if sheet not in self.art:
            self.art[sheet] = read_art(self.metrics.layout, sheet)
        return self.art[sheet]

    def read_ahead(self, wanted: int) -> None:
        """Call while the heap is clean. In the middle of a frame, it may have no gaps for art."""
        it = self.metrics
        for bit, sheet in enumerate((it.dice, it.marks, it.icons, it.prizes, it.tiny_dice)):
            if wanted >> bit & 1:
                self.tiles(sheet)

    def forget_scene(self, keep_dice: bool) -> None:
        dice = self.metrics.dice
        self.art = {sheet: self.art[sheet] for sheet in self.art if keep_dice and sheet == dice}
        self.canvas.forget()

    def set_theme(self, theme: int) -> None:
        self.theme = theme
        colours = THEMES[theme] if self.colour else (0xFFFFFF,) * 7
        inks = [ink(colour) for colour in colours] if self.colour else [ink(0xFFFFFF)] * 7
        self.ink, self.accent, self.dim, self.good, self.preview, self.refused, self.rule = inks
        self.black, self.selected = ink(0), ink(0, colours[1])
        self.tones = (self.ink, self.good, self.refused)
        self.die = self.held_die = self.ink
        if self.roomy:  # whose dice have soft edges
            self.die, self.held_die = _shades(colours[0]), _shades(colours[1])
        self.canvas.clear()

    def keys(self, screen: "Screen") -> None:
        """Label five buttons that lie beneath the display. legend.py labels any others."""
        raise NotImplementedError

    def five(self, y: int, labels: "Sequence[str]", lit: int) -> None:
        """Five labels in a row. `lit` has a bit for each that names a state."""
        raise NotImplementedError

    def short(self, label: str) -> str:
        """A label, or a shorter word for it on a panel that needs one."""
        return label

    def pressed(self, keys: int) -> None:
        if self.canvas.part("pressed", keys):
            metrics = self.metrics
            inset, y, width = metrics.pressed_inset, metrics.pressed_y, metrics.pressed_width
            keys |= keys >> 1 & 16 | keys >> 6 & 1  # Roll and Score share the outer labels
            for key in range(5):
                if keys >> key & 1:
                    x = key * metrics.key_pitch + inset
                    self.canvas.box(x, y, width, metrics.stroke, self.accent)

    def text(self, x: int, y: int, text: str) -> None:
        self.canvas.text(x, y, text, self.font, self.ink)

    def flush(self, y: int, text: str) -> None:
        """Plain text, flush with the right margin."""
        self.right(y, text, self.font, self.ink)

    def right(self, y: int, text: str, font: Tiles, colour: displayio.Palette) -> None:
        x = self.metrics.width - self.metrics.margin - font.width * len(text)
        self.canvas.text(x, y, text, font, colour)

    def centred(self, y: int, text: str, colour: displayio.Palette, scale: int = 1) -> None:
        x = (self.metrics.width - self.font.width * scale * len(text)) // 2
        if scale == 1:
            self.canvas.text(x, y, text, self.font, colour)
        else:
            self.canvas.headline(x, y, text, self.font, colour, scale)
