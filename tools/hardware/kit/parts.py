"""Each part's holes, pin order and size. hardware/pico-tft/design.md gives the source of each."""

from dataclasses import replace

from ..circuit import HEADER
from .shapes import Block, Kind, Pad, Point, Text, around, disc, frame, ring

PITCH = 2.54
STANDOFF = 2.5  # a pin header's plastic, which a module sits on
_TOP = STANDOFF + 1.6  # of a module's own board
LEAD = 2.0  # the most that a trimmed lead may stand off the board


def _row(names: str, start: Point, step: Point) -> tuple[Pad, ...]:
    return tuple(
        Pad(str(index + 1), name, start[0] + index * step[0], start[1] + index * step[1])
        for index, name in enumerate(names.split())
    )


def _header(pads: tuple[Pad, ...], top: float = _TOP) -> tuple[Block, ...]:
    """The plastic strip under a row of pins, and their soldered tips above the module."""
    first, last = pads[0], pads[-1]
    middle = (first.x + last.x) / 2, (first.y + last.y) / 2
    size = abs(first.x - last.x) + PITCH, abs(first.y - last.y) + PITCH
    tips = (Block("pin", "metal", pad.x, pad.y, 0.9, 0.9, top, top + 1.5, 0.45) for pad in pads)
    return Block("header", "black", *middle, *size, 0, STANDOFF), *tips


def _named(pads: tuple[Pad, ...], right: float, up: float, turn: int = 0) -> tuple[Text, ...]:
    return tuple(Text(pad.name, pad.x + right, pad.y + up, turn=turn) for pad in pads)


_pico_pads = tuple(
    Pad(str(index + 1), name, side * 8.89, -side * (24.13 - index % 20 * PITCH), size=1.6)
    for index, name in enumerate(HEADER)
    for side in [-1 if index < 20 else 1]
)
PICO = Kind(
    "Pico",
    "Raspberry Pi Pico H (with headers)",
    "Raspberry Pi",
    "SC0917",
    _pico_pads,
    (
        Block("board", "green", 0, 0, 21, 51, STANDOFF, 3.5, 0.5),
        Block("usb", "metal", 0, 24, 8, 5.6, 3.5, 6.2),
        Block("bootsel", "white", -3.5, 13.5, 3.2, 4.25, 3.5, 6.0, 1),
        Block("chip", "black", 0, 0, 7, 7, 3.5, 4.5),
        Block("debug", "white", 0, -23, 5, 4.5, 3.5, 7.9),
        *_header(_pico_pads[:20], 3.5),
        *_header(_pico_pads[20:], 3.5),
    ),
    (frame(-10.5, -25.5, 10.5, 25.5), frame(-4, 21.2, 4, 25.5)),
    (Text("USB", 0, 23.3, 1.4), Text("1", -6.8, 24.13), Text("40", 6.2, 24.13)),
)

# Lying on its side with its pins on the left, and measured from the middle of the picture.
PICTURE = (40.8, 30.6)
DISPLAY_HOLES = ((24.825, 15.24), (24.825, -15.24))
DISPLAY_HOLE = 2.5
_display_pads = _row("BL SDCS D/C RST CS MOSI MISO SCK GND 3Vo VIN", (-29.15, -12.7), (0, PITCH))
_display_board = Block("board", "blue", -2.1625, 0, 59.055, 35.56, STANDOFF, _TOP, 2.54)
DISPLAY = Kind(
    "Display",
    '2.0" 320×240 IPS display, with its header',
    "Adafruit",
    "4311",
    _display_pads,
    (
        _display_board,
        Block("glass", "glass", -1.9, 0, 48, 34.6, _TOP, _TOP + 2.6),
        Block("underside", "black", -1.3, 0, 44, 34, 0.4, STANDOFF),
        Block("card slot", "metal", 22, 0, 10, 18, 0.4, STANDOFF),
        *_header(_display_pads),
    ),
    (
        [(27.365, -17.78), (-31.69, -17.78), (-31.69, 17.78), (27.365, 17.78)],
        *(ring(x, y, 2.1) for x, y in DISPLAY_HOLES),
    ),
    _named(_display_pads, 4.2, 0),
)

_amplifier_pads = _row("GND VIN SD A- A+", (-9.017, -5.08), (0, PITCH))
_amplifier_board = Block("board", "blue", 0, 0, 24.13, 15.24, STANDOFF, _TOP, 2.54)
AMPLIFIER = Kind(
    "Amplifier",
    "PAM8302 amplifier, with its header",
    "Adafruit",
    "2130",
    _amplifier_pads,
    (
        _amplifier_board,
        Block("trimmer", "metal", -4.445, 5.08, 3.8, 3.6, _TOP, _TOP + 1.8, 1),
        Block("chip", "black", -1.27, -2.54, 3, 3, _TOP, _TOP + 1.2),
        *(Block("hole", "copper", 9.525, y, 3.2, 3.2, _TOP, _TOP + 0.1, 1.6) for y in (-5.3, 5.3)),
        Block("wire +", "red", 8.382, 1.673, 2, 2, _TOP, _TOP + 2.5, 1),
        Block("wire -", "black", 8.382, -1.827, 2, 2, _TOP, _TOP + 2.5, 1),
        *_header(_amplifier_pads),
    ),
    (around(_amplifier_board),),
    _named(_amplifier_pads, 3, 0),
)

# Its coin cell is uppermost, so that it can be changed. It rests on its chip.
_clock_pads = _row("VIN GND SCL SDA BAT 32K SQW RST", (8.89, -6.35), (-PITCH, 0))
_clock_board = Block("board", "blue", 0, 0, 22.86, 17.78, 2.7, 4.3, 2.54)
CLOCK = Kind(
    "Clock",
    "DS3231 clock, with its header",
    "Adafruit",
    "3013",
    _clock_pads,
    (
        _clock_board,
        Block("chip", "black", 0.254, 1.524, 10.6, 10.5, 0.05, 2.7),
        Block("cell", "metal", 0, 1.778, 13.3, 13.3, 4.3, 8.3, 5),
        *_header(_clock_pads, 4.3),
    ),
    (around(_clock_board),),
    _named(_clock_pads, 0, 3, turn=90),
)

PRESS = 0.45  # the most that a plunger moves before it clicks
PLUNGER_TOLERANCE = 0.2  # on its height, either way
BUTTON = Kind(
    "Button",
    "Push button, 6×6 mm, 5.0 mm tall",
    "Omron",
    "B3F-1020",
    tuple(
        Pad(number, name, x, y)
        for number, name, y in (("1", "A", 2.25), ("2", "B", -2.25))
        for x in (-3.25, 3.25)
    ),
    (
        Block("body", "metal", 0, 0, 6, 6, 0, 3.9, 0.3),
        disc("plunger", "black", 3.5, 3.9, 5.0),
        *(Block("leg", "metal", 0, y, 7.7, 0.7, 0, 2) for y in (2.25, -2.25)),
    ),
    (
        *([(-2.0, y), (2.0, y)] for y in (3.1, -3.1)),
        *([(x, -1.0), (x, 1.0)] for x in (3.1, -3.1)),
    ),
)

SLIDE = 2.0  # how far the knob moves. It is drawn at the end that joins pins 1 and 2
SWITCH = Kind(
    "Switch",
    "Slide switch, right-angled, 1 A",
    "G-Switch",
    "SK-12D02-G040",
    (
        *(pad._replace(drill=0.9, size=1.5) for pad in _row("ON COM OFF", (-2, 0), (2, 0))),
        *(Pad("", "", x, 0, 1.5, 2.2) for x in (-4.1, 4.1)),
    ),
    (
        Block("body", "metal", 0, 0, 8.6, 4.5, 0, 4.7),
        Block("knob", "black", -SLIDE / 2, -4.2, 2, 4, 1.3, 3.3),
    ),
    ([(-4.3, 1.5), (-4.3, 2.3), (4.3, 2.3), (4.3, 1.5)],),
    (Text("ON", -7.2, 0), Text("OFF", 7.7, 0)),
)

CELL = (44.5, 10.5)  # an AAA's greatest length and width
CELL_ROWS = (-12, 0, 12)
CELL_AXIS = 7.25
_holder = Block("floor", "black", 0, 0, 52.7, 37.5, 0, 1.9)  # with 0.5 of tape under it
HOLDER = Kind(
    "Holder",
    "Holder for 3 AAA cells, with pins",
    "Keystone",
    "2479",
    (Pad("1", "+", -23.66, 12, 1.2, 2.6), Pad("2", "-", -23.66, -0.7, 1.2, 2.6)),
    (
        _holder,
        *(Block("end", "black", x, 0, 2, 37.5, 1.9, 13.5) for x in (-25.35, 25.35)),
        *(Block("side", "black", 0, y, 52.7, 1.2, 1.9, 10) for y in (-18.15, 18.15)),
    ),
    (around(_holder),),
    (Text("+", -20, 12, 2.5), Text("-", -20, -0.7, 2.5)),
)

PIEZO = Kind(
    "Piezo",
    "Passive piezo, 12 mm",
    "TDK",
    "PS1240P02BT",
    (Pad("1", "+", -2.5, 0, size=2), Pad("2", "-", 2.5, 0, size=2)),
    (disc("body", "black", 12.2, 0, 6.5),),
    (ring(0, 0, 6.2),),
)

_wire = Block("lead", "metal", 0, 0, 10.8, 0.7, 0, 1.6)
DIODE = Kind(
    "Diode",
    "Schottky diode, 1 A",
    "Diodes Incorporated",
    "1N5817-T",
    (Pad("1", "cathode", -5.08, 0, 1.1, 2.2), Pad("2", "anode", 5.08, 0, 1.1, 2.2)),
    (
        Block("body", "black", 0, 0, 5.2, 2.7, 0, 2.8, 0.4),
        Block("band", "white", -1.8, 0, 0.8, 2.8, 0, 2.9),
        _wire,
    ),
    (frame(-2.7, -1.5, 2.7, 1.5), *([(x, -1.5), (x, 1.5)] for x in (-2.0, -1.85, -1.7, -1.55))),
)

RESISTOR_1K = Kind(
    "Resistor",
    "Resistor, 1 kΩ (brown, black, red)",
    "Yageo",
    "CFR-25JB-52-1K",
    (Pad("1", "A", -5.08, 0, 0.8), Pad("2", "B", 5.08, 0, 0.8)),
    (Block("body", "tan", 0, 0, 6.3, 2.5, 0, 2.6, 0.8), _wire),
    (frame(-3.3, -1.4, 3.3, 1.4),),
)
RESISTOR_47K = replace(
    RESISTOR_1K, title="Resistor, 47 kΩ (yellow, violet, orange)", number="CFR-25JB-52-47K"
)

CAPACITOR = Kind(
    "Capacitor",
    "Ceramic capacitor, 3.3 nF (marked 332), legs 5 mm apart",
    "Vishay",
    "K332K15X7RF5TH5",
    (Pad("1", "A", -2.5, 0, 0.8), Pad("2", "B", 2.5, 0, 0.8)),
    (Block("body", "yellow", 0, 0, 5.6, 2.6, 0, 8, 1.2),),
    tuple([(-2.5, y), (2.5, y)] for y in (-1.4, 1.4)),
)

# It is stuck inside the front shell, and wired to the amplifier.
SPEAKER = Kind(
    "Speaker",
    "Oval speaker, 30×20 mm, 8 Ω, 1 W",
    "Adafruit",
    "3923",
    (),
    (Block("body", "black", 0, 0, 30, 20, 0, 5.7, 5),),  # with 0.7 of tape
)

SCREW_LENGTH = 25  # M3, countersunk
SCREW_HEAD = 6.0
