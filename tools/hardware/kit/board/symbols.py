"""Each kind of part as the schematic draws it, with y up, on a grid of 2.54 mm."""

from dataclasses import dataclass
from typing import NamedTuple

from .. import parts
from ..shapes import Kind, Point, frame

GRID = 2.54
LEFT, DOWN, RIGHT, UP = 0, 90, 180, 270  # the side that a pin sticks out of, as KiCad's angle


class SymbolPin(NamedTuple):
    number: str
    name: str
    x: float
    y: float
    side: int
    role: str = "passive"  # which KiCad's electrical check goes by
    length: float = 1


@dataclass(frozen=True)
class Symbol:
    """In grid squares."""

    pins: list[SymbolPin]
    lines: list[list[Point]]
    caption: Point = (0, 2)  # where its reference goes, with its value under that
    boxed: bool = False  # shows its pins' names and numbers
    power: bool = False


def _box(kind: Kind, roles: dict[str, str], usual: str, left: int, half_width: int) -> Symbol:
    """Pins go down the left side, and any more up the right."""
    top = left // 2
    pins = []
    for index, pad in enumerate(kind.pads):
        side, y = (LEFT, top - index) if index < left else (RIGHT, top + index - 2 * left + 1)
        x = (half_width + 2) * (-1 if side == LEFT else 1)
        role = roles.get(pad.number) or roles.get(pad.name, usual)
        pins.append(SymbolPin(pad.number, pad.name, x, y, side, role, 2))
    outline = frame(-half_width, top - left, half_width, top + 1)
    return Symbol(pins, [outline], (0, top + 2.6), boxed=True)


def _two(kind: Kind, *sides: int) -> list[SymbolPin]:
    places = {LEFT: (-2, 0), RIGHT: (2, 0), UP: (0, 2), DOWN: (0, -2)}
    names = {pad.number: pad.name for pad in kind.pads}
    return [
        SymbolPin(number, name, *places[side], side)
        for (number, name), side in zip(names.items(), sides, strict=True)
    ]


def _plates(top: float, bottom: float) -> list[list[Point]]:
    return [
        [(0, 1), (0, 0.25)],
        [(-top, 0.25), (top, 0.25)],
        [(-bottom, -0.25), (bottom, -0.25)],
        [(0, -0.25), (0, -1)],
    ]


_FED = {"VIN": "power_in", "GND": "power_in"}
_PICO = {"3": "power_out", "3V3": "power_out", "VSYS": "power_in", "VBUS": "power_out"}
_PICO |= dict.fromkeys(("GND", "AGND", "RUN", "EN", "VREF"), "passive")
_CLOCK = _FED | {"SCL": "input", "SDA": "bidirectional"}

SYMBOLS = {
    "Pico": _box(parts.PICO, _PICO, "bidirectional", 20, 5),
    "Display": _box(parts.DISPLAY, _FED | {"3Vo": "power_out", "MISO": "output"}, "input", 11, 3),
    "Amplifier": _box(parts.AMPLIFIER, _FED, "input", 5, 3),
    "Clock": _box(parts.CLOCK, _CLOCK, "passive", 8, 3),
    "Button": Symbol(
        _two(parts.BUTTON, LEFT, RIGHT), [[(-1, 0.4), (1, 0.4)], [(0, 0.4), (0, 0.9)]], (0, 2.2)
    ),
    "Switch": Symbol(
        [
            SymbolPin("1", "ON", 2, 1, RIGHT),
            SymbolPin("2", "COM", -2, 0, LEFT),
            SymbolPin("3", "OFF", 2, -1, RIGHT),
        ],
        [[(-1, 0), (0.9, 0.8)]],
        (0, 3),
    ),
    "Holder": Symbol(
        _two(parts.HOLDER, UP, DOWN),
        [*_plates(1, 0.5), [(0.4, 0.8), (0.9, 0.8)], [(0.65, 0.55), (0.65, 1.05)]],
        (-3.2, 0.4),
    ),
    "Capacitor": Symbol(_two(parts.CAPACITOR, UP, DOWN), _plates(0.8, 0.8), (-2.5, 0.4)),
    "Piezo": Symbol(
        _two(parts.PIEZO, UP, DOWN),
        [*_plates(0.8, 0.8), frame(-0.6, -0.12, 0.6, 0.12)],
        (2.8, 0.4),
    ),
    "Resistor": Symbol(_two(parts.RESISTOR_1K, LEFT, RIGHT), [frame(-1, -0.4, 1, 0.4)]),
    "Diode": Symbol(
        _two(parts.DIODE, RIGHT, LEFT),
        [
            [(-1, 0), (1, 0)],
            [(-0.5, -0.5), (0.5, 0), (-0.5, 0.5), (-0.5, -0.5)],
            [(0.25, -0.3), (0.25, -0.5), (0.5, -0.5), (0.5, 0.5), (0.75, 0.5), (0.75, 0.3)],
        ],
    ),
    "GND": Symbol(
        [SymbolPin("1", "~", 0, 0, UP, "power_in", 0)],
        [[(0, 0), (0, -0.5), (0.5, -0.5), (0, -1), (-0.5, -0.5), (0, -0.5)]],
        (0, -0.8),
        power=True,
    ),
    # Tells KiCad that a net is fed through a passive part.
    "PWR_FLAG": Symbol(
        [SymbolPin("1", "~", 0, 0, DOWN, "power_out", 0)],
        [[(0, 0), (0, 0.5), (-0.4, 0.75), (0, 1), (0.4, 0.75), (0, 0.5)]],
        (0, 2.3),
        power=True,
    ),
}
