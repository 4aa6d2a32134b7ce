"""Arranges the schematic: a titled group for each job, in grid squares from the top left."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..layout import BUTTONS, PLACED, Placed
from ..nets import GROUND, Pin
from ..shapes import Point, Text
from .symbols import DOWN, LEFT, RIGHT, SYMBOLS, UP

VALUES = {"BT1": "3 x AAA", "D1": "1N5817", "R1": "1k", "R2": "47k", "C1": "3.3nF"}
VALUES |= {"U2": "Display 4311", "U3": "Amplifier 2130", "U4": "Clock 3013"}

_PLACES = {
    "U1": (23, 26),
    "U2": (58, 20),
    "U4": (58, 42),
    **{part.reference: (81, 14 + 5 * row) for row, part in enumerate(BUTTONS)},
    "BT1": (12, 59),
    "SW8": (19, 55),
    "D1": (28, 54),
    "R2": (52, 58),
    "C1": (58, 62),
    "U3": (72, 56),
    "R1": (101, 16),
    "BZ1": (106, 20),
}
# Nets that are drawn as wires, and not as a label at each pin: their lines, and a name's place.
_WIRED: dict[str, tuple[list[list[Point]], Point]] = {
    "CELLS": ([[(12, 57), (12, 55), (17, 55)]], (14, 55)),
    "SWITCHED": ([[(21, 54), (26, 54)]], (24, 54)),
    "AUDIO": ([[(54, 58), (58, 58)], [(58, 58), (67, 58)], [(58, 58), (58, 60)]], (56, 58)),
    "PIEZO": ([[(103, 16), (106, 16), (106, 18)]], (105, 16)),
}
_JUNCTIONS = [(58, 58)]
_FLAG = (30, 54)  # on D1's cathode
_NOTES = [
    Text("Pico", 9, 9, 2.5),
    Text("Each signal is named after its ROLLCALL_ setting in pico-tft.toml.", 9, 40, 1.27),
    Text("Display", 46, 9, 2.5),
    Text("Clock (optional)", 46, 32, 2.5),
    Text("Buttons", 72, 9, 2.5),
    Text("Beeps (optional)", 93, 9, 2.5),
    Text("Fit the piezo or the amplifier.", 93, 28, 1.27),
    Text("Speech (optional)", 46, 51, 2.5),
    Text("R2 and C1 smooth the pulses and lower their level.", 43, 68, 1.27),
    Text("The speaker is wired to the amplifier's own output pads.", 43, 69, 1.27),
    Text("Battery", 9, 47, 2.5),
    Text("D1 keeps USB from charging the cells.", 9, 68, 1.27),
    Text("With USB plugged in, the game runs whatever SW8 says.", 9, 69, 1.27),
]
_OUTWARDS = {LEFT: (-1, 0), RIGHT: (1, 0), UP: (0, -1), DOWN: (0, 1)}


class Instance(NamedTuple):
    reference: str
    symbol: str
    value: str
    at: Point
    part: Placed | None = None


@dataclass
class Schematic:
    instances: list[Instance] = field(default_factory=list)
    wires: list[list[Point]] = field(default_factory=list)
    labels: list[Text] = field(default_factory=list)
    unused: list[Point] = field(default_factory=list)
    junctions: list[Point] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)


def value_of(part: Placed) -> str:
    return VALUES.get(part.reference, part.name)


def arrange(nets: dict[Pin, str]) -> Schematic:
    sheet = Schematic(junctions=[*_JUNCTIONS], notes=_NOTES)
    sheet.instances.append(Instance("#FLG1", "PWR_FLAG", "PWR_FLAG", _FLAG))
    for name, (lines, label) in _WIRED.items():
        sheet.wires += lines
        sheet.labels.append(Text(name, *label, turn=90))
    for part in PLACED:
        at = _PLACES[part.reference]
        sheet.instances.append(Instance(part.reference, part.kind.name, value_of(part), at, part))
        for pin in SYMBOLS[part.kind.name].pins:
            tip = at[0] + pin.x, at[1] - pin.y
            net = nets.get((part.reference, pin.number))
            right, down = _OUTWARDS[pin.side]
            end = tip[0] + right, tip[1] + down
            if net is None:
                sheet.unused.append(tip)
            elif net not in _WIRED:
                sheet.wires.append([tip, end])
                if net == GROUND and not SYMBOLS[part.kind.name].boxed:
                    reference = f"#PWR{len(sheet.instances)}"
                    sheet.instances.append(Instance(reference, GROUND, GROUND, end))
                else:
                    sheet.labels.append(Text(net, *end, turn=180 if pin.side == LEFT else 0))
    return sheet
