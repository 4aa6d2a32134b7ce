"""The places of the dice that are yet to be entered."""

from rollcall_firmware.widgets.shapes import frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall_firmware.ui import Layout


def draw_slots(layout: "Layout", entered: int) -> None:
    """The next has a frame, and each of the others a line."""
    (y, size), pitch, line = layout.dice_shown, layout.metrics.key_pitch, layout.metrics.stroke
    if size and layout.canvas.part("slots", (entered, y)):
        for die in range(entered, 5):
            x = die * pitch + (pitch - size) // 2
            if die == entered:
                frame(layout, x, y, size, size, layout.accent)
            else:
                layout.canvas.box(x + line, y + size - line, size - 2 * line, line, layout.dim)
