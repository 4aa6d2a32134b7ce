"""What is wired to what, for a pin map. The pin tables and the diagrams are both made of this."""

from dataclasses import dataclass
from typing import NamedTuple

from rollcall_firmware.boards.pico.starting.wiring import Wiring
from rollcall_firmware.kernel.keymap import Keymap

PICO = "Pico"
_GROUNDS = (3, 8, 13, 18, 23, 28, 38)
# Pins 1 to 40, anticlockwise from the USB socket.
_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_RIGHT = "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 EN GND VSYS"
HEADER = [*_LEFT.split(), *_RIGHT.split(), "VBUS"]
_3V3, _VSYS = 36, 39
_HOLDS = [key[0] for key in Keymap.keys[: Keymap.needed]]
_BUTTONS = {name: f"Button {name[-1]}" for name in _HOLDS} | {"ROLL": "Roll", "SCORE": "Score"}
_TFT = {
    "SCK": ("SCK (CLK, SCL)", "YE"),
    "MOSI": ("MOSI (DIN, SDA)", "BU"),
    "CS": ("CS", "OG"),
    "DC": ("D/C", "GN"),
    "RESET": ("RST (RES)", "BN"),
    "BACKLIGHT": ("BL (BLK)", "VT"),
}


class End(NamedTuple):
    part: str
    pin: str  # for the Pico, its number on the header

    @property
    def label(self) -> str:
        return HEADER[int(self.pin) - 1] if self.part == PICO else self.pin

    @property
    def hole(self) -> str:
        """Beside a Pico whose USB socket is at row 1 of a breadboard."""
        number = int(self.pin)
        return f"a{number}" if number <= 20 else f"j{41 - number}"


class Wire(NamedTuple):
    start: End
    end: End
    colour: str  # as WireViz writes it
    setting: str = ""


@dataclass(frozen=True)
class Sheet:
    """One diagram."""

    title: str
    wires: list[Wire]
    kinds: dict[str, str]  # what each part is


def _pico(number: int) -> End:
    return End(PICO, str(number))


def _signal(wiring: Wiring, name: str, end: End, colour: str) -> Wire:
    return Wire(_pico(HEADER.index(f"GP{wiring.pins[name]}") + 1), end, colour, name)


def _ground(near: Wire, end: End) -> Wire:
    number = min(_GROUNDS, key=lambda ground: abs(ground - int(near.start.pin)))
    return Wire(_pico(number), end, "BK")


def _module(wiring: Wiring, part: str, signals: dict[str, tuple[str, str]]) -> list[Wire]:
    wires = [
        _signal(wiring, name, End(part, pin), colour)
        for name, (pin, colour) in signals.items()
        if name in wiring.pins
    ]
    wires += [_ground(wires[0], End(part, "GND")), Wire(_pico(_3V3), End(part, "VIN (VCC)"), "RD")]
    return sorted(wires, key=lambda wire: int(wire.start.pin))


def _buttons(wiring: Wiring) -> Sheet:
    names = {name: part for name, part in _BUTTONS.items() if name in wiring.pins}
    signals = [_signal(wiring, name, End(part, "A"), "GN") for name, part in names.items()]
    ground = _ground(signals[len(signals) // 2], signals[0].end).start
    wires = signals + [Wire(ground, End(part, "B"), "BK") for part in names.values()]
    kinds = {part: "push button" if name in _HOLDS else "optional" for name, part in names.items()}
    return Sheet("Buttons", wires, kinds)


def _piezo(wiring: Wiring) -> Sheet:
    signal = _signal(wiring, "SOUND_PIN", End("R1", "A"), "WH")
    wires = [signal, Wire(End("R1", "B"), End("Piezo", "+"), "WH")]
    wires.append(_ground(signal, End("Piezo", "−")))
    return Sheet("Piezo", wires, {"R1": "1 kΩ resistor", "Piezo": "passive"})


def _speaker(wiring: Wiring) -> Sheet:
    signal = _signal(wiring, "SOUND_PIN", End("R2", "A"), "WH")
    wires = [
        signal,
        Wire(End("R2", "B"), End("C1", "A"), "WH"),
        _ground(signal, End("C1", "B")),
        Wire(End("C1", "A"), End("Amplifier", "A+"), "WH"),
        Wire(End("C1", "B"), End("Amplifier", "A−"), "BK"),
        Wire(_pico(38), End("Amplifier", "GND"), "BK"),
        Wire(_pico(_VSYS), End("Amplifier", "VIN"), "RD"),
        Wire(End("Amplifier", "OUT+"), End("Speaker", "+"), "OG"),
        Wire(End("Amplifier", "OUT−"), End("Speaker", "−"), "GY"),
    ]
    kinds = {"R2": "47 kΩ resistor", "C1": "3.3 nF capacitor", "Amplifier": "PAM8302"}
    return Sheet("Amplifier and speaker", wires, kinds | {"Speaker": "8 Ω, 1 W"})


def _battery() -> Sheet:
    wires = [
        Wire(End("Battery", "+"), End("D1", "anode"), "RD"),
        Wire(End("D1", "cathode (band)"), _pico(_VSYS), "RD"),
        Wire(End("Battery", "−"), _pico(38), "BK"),
    ]
    return Sheet("Battery", wires, {"Battery": "3 AAA cells, switched", "D1": "1N5817 Schottky"})


def sheets(wiring: Wiring) -> dict[str, Sheet]:
    """By the stem of each diagram's file."""
    i2c = {"SDA": ("SDA (Data)", "BU"), "SCL": ("SCL (Clk)", "YE")}
    chip = wiring.values["DISPLAY"]
    display = _module(wiring, "Display", _TFT if chip == "st7789" else i2c)
    made = {"display": Sheet("Display", display, {"Display": chip.upper()})}
    made["buttons"] = _buttons(wiring)
    if "SOUND_PIN" in wiring.pins:
        made |= {"piezo": _piezo(wiring), "speaker": _speaker(wiring)}
    if "SDA" in wiring.pins:
        made["clock"] = Sheet("Clock", _module(wiring, "Clock", i2c), {"Clock": "DS3231"})
    return made | {"battery": _battery()}
