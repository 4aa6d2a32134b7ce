"""Where the pocket version's buttons go, so that each is under its die."""

from dataclasses import dataclass
from math import hypot

from rollcall_firmware.ui.metrics import BY_SIZE

HOLE = 2.54  # mm between a perfboard's holes
_PANELS = {"st7789": (2.0, 320, 240), "ssd1306": (0.96, 128, 64)}


@dataclass(frozen=True)
class Face:
    """In millimetres."""

    width: float  # of the picture
    height: float
    die_pitch: float

    @property
    def holes(self) -> int:
        """From one button to the next."""
        return round(self.die_pitch / HOLE)

    @property
    def pitch(self) -> float:
        return self.holes * HOLE

    @property
    def worst_offset(self) -> float:
        """Of buttons 1 and 5 from their dice, with button 3 in the middle."""
        return 2 * abs(self.pitch - self.die_pitch)


def face_of(display: str) -> Face:
    inches, columns, rows = _PANELS[display]
    pixel = inches * 25.4 / hypot(columns, rows)
    return Face(columns * pixel, rows * pixel, BY_SIZE[columns, rows].key_pitch * pixel)
