"""Where everything goes. Seen from the front: x to the right and y up from the board's middle,
and z towards the player from its front face."""

from math import cos, radians, sin
from typing import NamedTuple

from rollcall_firmware.ui.metrics import BY_SIZE

from . import parts
from .shapes import Block, Kind, Pad, Point

WIDTH, HEIGHT, THICKNESS = 80.0, 100.0, 1.6
CORNER = 4.0  # its radius
SCREWS = [(i * (WIDTH / 2 - CORNER), j * (HEIGHT / 2 - CORNER)) for j in (1, -1) for i in (-1, 1)]
SCREW_HOLE = 3.3
POST = 6.2  # across the case's posts, which clamp the board at each screw
PROPS = [(-15.5, -1.5), (15.5, -1.5)]  # the case holds the board up here, against presses
ROOM_IN_FRONT, ROOM_BEHIND = 8.2, 14.2  # from the board to the inside of each shell

PICTURE = (0.0, 30.7)
DIE_PITCH = parts.PICTURE[0] * BY_SIZE[320, 240].key_pitch / 320
SPEAKER = (0.0, -33.0)
SPACERS = [(PICTURE[0] + x, PICTURE[1] + y) for x, y in parts.DISPLAY_HOLES]


class Placed(NamedTuple):
    reference: str
    name: str  # as circuit.py calls it
    kind: Kind
    x: float
    y: float
    turn: int = 0  # anticlockwise, seen from its own side
    behind: bool = False
    optional: str = ""  # what it adds

    def point(self, x: float, y: float) -> Point:
        """Where a point of the part is on the board."""
        along, across = cos(radians(self.turn)), sin(radians(self.turn))
        right, up = x * along - y * across, x * across + y * along
        return round(self.x + (-right if self.behind else right), 4), round(self.y + up, 4)

    def block(self, name: str) -> Block:
        return self.put(self.kind.block(name))

    def put(self, block: Block) -> Block:
        """One of the part's blocks, as it lies on the board."""
        x, y = self.point(block.x, block.y)
        if self.turn % 180:
            block = block._replace(width=block.depth, depth=block.width)
        if self.behind:
            block = block._replace(bottom=-THICKNESS - block.top, top=-THICKNESS - block.bottom)
        return block._replace(x=x, y=y)

    @property
    def pads(self) -> list[Pad]:
        """Its pads, as they lie on the board."""
        places = ((pad, self.point(pad.x, pad.y)) for pad in self.kind.pads)
        return [pad._replace(x=x, y=y) for pad, (x, y) in places]


# No part covers another's solder joints, so any can be fitted or mended at any time.
PLACED = [
    Placed("U1", "Pico", parts.PICO, 0, -23.7, 180, behind=True),
    Placed("U2", "Display", parts.DISPLAY, *PICTURE),
    *(
        Placed(f"SW{die}", f"Button {die}", parts.BUTTON, PICTURE[0] + step * DIE_PITCH, 6.8, 90)
        for die, step in enumerate(range(-2, 3), 1)
    ),
    Placed("SW6", "Score", parts.BUTTON, -24, -8),
    Placed("SW7", "Roll", parts.BUTTON, 24, -8),
    Placed("SW8", "Power", parts.SWITCH, 37.8, 27, 270, behind=True),
    Placed("BT1", "Battery", parts.HOLDER, 5.24, 30.7, behind=True),
    Placed("D1", "D1", parts.DIODE, 29.5, 6.5, behind=True),
    Placed("U3", "Amplifier", parts.AMPLIFIER, 27, -30, 270, optional="speech"),
    Placed("R2", "R2", parts.RESISTOR_47K, 29.5, -0.5, 180, behind=True, optional="speech"),
    Placed("C1", "C1", parts.CAPACITOR, 34, -13, 180, behind=True, optional="speech"),
    Placed("BZ1", "Piezo", parts.PIEZO, -25, -39, optional="beeps"),
    Placed("R1", "R1", parts.RESISTOR_1K, -29.5, 3, behind=True, optional="beeps"),
    Placed("U4", "Clock", parts.CLOCK, -26, -22, behind=True, optional="the date"),
]
BY_NAME = {part.name: part for part in PLACED}
BUTTONS = [part for part in PLACED if part.kind is parts.BUTTON]

# Each printed part, and where its copies go.
PRINTED: dict[str, list[Point]] = {
    "front": [(0, 0)],
    "back": [(0, 0)],
    "door": [(0, 0)],
    "cap": [BY_NAME[f"Button {die}"].point(0, 0) for die in (1, 2, 4, 5)],
    "cap-3": [BY_NAME["Button 3"].point(0, 0)],
    "cap-roll": [BY_NAME["Roll"].point(0, 0)],
    "cap-score": [BY_NAME["Score"].point(0, 0)],
    "spacer": SPACERS,
}
