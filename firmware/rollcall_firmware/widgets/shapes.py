"""Frames, and text that has to fit a space. They are outlines, since every pixel takes time."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from rollcall_firmware.ui import Layout
    from rollcall_firmware.ui.tiles import Tiles


def frame(layout: "Layout", x: int, y: int, width: int, height: int, ink: "Palette") -> None:
    """Its corners are left out, which rounds them."""
    line, box = layout.metrics.stroke, layout.canvas.box
    for edge in (y, y + height - line):
        box(x + line, edge, width - 2 * line, line, ink)
    for edge in (x, x + width - line):
        box(edge, y + line, line, height - 2 * line, ink)


def fitting(layout: "Layout", text: str, room: int) -> "Tiles":
    """The ordinary font, or else the small one."""
    return layout.font if layout.font.width * len(text) <= room else layout.small


def middle(
    layout: "Layout", y: int, text: str, ink: "Palette", font: "Tiles | None" = None
) -> None:
    font = font or fitting(layout, text, layout.metrics.width)
    layout.canvas.text((layout.metrics.width - font.width * len(text)) // 2, y, text, font, ink)
