"""The words on the board. Each part's outline and pin names are in parts.py."""

from ..layout import BUTTONS, BY_NAME, SPACERS
from ..shapes import Text

REVISION = "1"

# For each part, its words and their place, to the right of its middle and above, as one reads.
_CAPTIONS = {
    "Pico": [Text("U1 PICO", 0, 9, 1.6), Text("chips\nface you,\nUSB at\nthe edge", 0, 1, 1.2)],
    "Display": [
        Text("U2 DISPLAY", 0, 3, 2),
        Text("Adafruit 4311\nglass faces you", 0, -2.5, 1.4),
    ],
    "Score": [Text("SCORE", 0, -5.4, 1.6)],
    "Roll": [Text("ROLL", 0, -5.4, 1.6)],
    "Power": [Text("SW8 knob outwards", 4.2, 0, turn=90)],
    "Battery": [
        Text("BT1  3 x AAA", 0, 3, 2),
        Text("stick it down with tape\nNever lithium-ion cells", 0, -2.5, 1.4),
    ],
    "D1": [Text("D1 1N5817", 0, 3.1), Text("band", -2.4, -2.6)],
    "Amplifier": [Text("U3 AMPLIFIER\nAdafruit 2130\nchips face you\n(optional)", 0, -3.5)],
    "R2": [Text("R2 47k", -1.5, -2.7)],
    "C1": [Text("C1 3.3nF", 0, 2.7)],
    "Piezo": [Text("BZ1 PIEZO", 0, 2.7), Text("(optional)", 0, -2.7)],
    "R1": [Text("R1 1k", 0, 2.7)],
    "Clock": [Text("U4 CLOCK (optional)\nAdafruit 3013\ncoin cell faces you", 0, 4.2)],
}


def texts() -> list[tuple[Text, bool]]:
    """Each text in its place on the board, and whether it is on the back."""
    front = [
        Text("FRONT", 0, -8, 2),
        Text("The Pico\ngoes on\nthe back.", 0, -16, 1.2),
        Text("Trim all\nleads to\n2 mm", 0, -33, 1.2),
        Text(f"ROLL CALL\npico-tft, rev {REVISION}", -27, -21, 1.4),
        *(Text(part.name[-1], part.x, part.y, 2) for part in BUTTONS[:5]),
        *(Text("spacer", x - 5.5, y) for x, y in SPACERS),
    ]
    placed = [(text, False) for text in front] + [(Text("BACK", 26, -30, 2), True)]
    for name, captions in _CAPTIONS.items():
        part = BY_NAME[name]
        for text in captions:
            x = part.x + (-text.x if part.behind else text.x)
            placed.append((text._replace(x=x, y=part.y + text.y), part.behind))
    return placed
