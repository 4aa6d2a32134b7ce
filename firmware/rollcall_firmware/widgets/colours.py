"""Each player's colour. It always goes with their name, and high contrast does without it."""

from rollcall_firmware.ui.tiles import ink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from rollcall_firmware.ui import Layout

PLAYERS = (0xFFB21E, 0x6CC8FF, 0x5FD88A, 0xFF8A76, 0xC8A0FF, 0xF0F070, 0xF4EFE2)  # by their numbers


def player_ink(layout: "Layout", number: int, filled: bool = False) -> "Palette":
    """If `filled`, the letters are black on that colour."""
    if layout.theme or not layout.colour:
        return layout.selected if filled else layout.accent
    colour = PLAYERS[(number - 1) % len(PLAYERS)]
    return ink(0, colour) if filled else ink(colour)
