"""The self-test's picture: a frame on the outermost pixels, and colours beside their names."""

from ...ui.tiles import ink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.layout import Layout

_COLOURS = (("Red", 0xFF0000), ("Green", 0x00FF00), ("Blue", 0x0000FF), ("White", 0xFFFFFF))


def draw_card(layout: "Layout", lines: "tuple[str, ...]") -> None:
    canvas, font = layout.canvas, layout.font
    width, height, top = layout.metrics.width, layout.metrics.height, layout.metrics.middle_y
    if not canvas.part("card", lines):
        return
    white = ink(0xFFFFFF)
    # The canvas knows a box by its corner, so no two may begin at the same one.
    for y in (0, height - 1):
        canvas.box(0, y, width, 1, white)
    for x in (0, width - 1):
        canvas.box(x, 1, 1, height - 2, white)
    pitch = font.height + font.height // 4
    for row, line in enumerate(lines):
        x = (width - font.width * len(line)) // 2
        canvas.text(x, font.height // 2 + row * pitch, line, font, white)
    if layout.colour:
        side, tall = width // 5, height // 5
        for place, (name, colour) in enumerate(_COLOURS):
            x = width // 16 + (side + side // 8) * place
            canvas.box(x, top, side, tall, ink(colour))
            canvas.text(x + (side - font.width * len(name)) // 2, top + tall + 6, name, font, white)
