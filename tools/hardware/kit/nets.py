"""Which pads are joined. It is the wiring diagrams' circuit, with a switch after the cells."""

from rollcall_firmware.boards.pico.starting.wiring import Wiring

from ..circuit import PICO, End, sheets
from .layout import BY_NAME

Pin = tuple[str, str]  # a part's reference, and a pad's number

GROUND = "GND"
SUPPLIES = ("3V3", "VSYS", "CELLS", "SWITCHED")
_SETTINGS = "HOLD_1 HOLD_2 HOLD_3 HOLD_4 HOLD_5 ROLL SCORE SCK MOSI CS DC RESET BACKLIGHT SDA SCL"
# The nets that don't reach the Pico, by one of their ends.
_BETWEEN = {End("R1", "B"): "PIEZO", End("R2", "B"): "AUDIO"}


def _pin(end: End) -> Pin:
    part = BY_NAME[end.part]
    if end.part == PICO:
        return part.reference, end.pin
    name = end.pin.split()[0].replace("−", "-")
    return part.reference, next(pad.number for pad in part.kind.pads if pad.name == name)


def _check(wiring: Wiring) -> None:
    if (wiring.values["DISPLAY"], wiring.values["SIZE"]) != ("st7789", "320x240"):
        raise ValueError("The circuit board takes only a 320x240 st7789 display.")
    for setting in [*_SETTINGS.split(), "SOUND_PIN"]:
        if setting not in wiring.pins:
            raise ValueError(f"The circuit board needs a pin for ROLLCALL_{setting}.")
        if wiring.pins[setting] in (23, 24, 25, 29):
            raise ValueError(f"ROLLCALL_{setting} is not on the Pico's header.")


def nets_of(wiring: Wiring) -> dict[Pin, str]:
    """Each joined pad's net. A signal's net has its setting's name."""
    _check(wiring)
    pico = BY_NAME[PICO]
    nets = {(pico.reference, pad.number): GROUND for pad in pico.kind.pads if GROUND in pad.name}
    nets |= {_pin(end): name for end, name in _BETWEEN.items()}
    for wire in (wire for sheet in sheets(wiring).values() for wire in sheet.wires):
        if wire.end.part == "Speaker":
            continue
        start, end = _pin(wire.start), _pin(wire.end)
        if wire.start == End("Battery", "+"):
            nets[start] = nets[_pin(End("Power", "COM"))] = "CELLS"
            nets[end] = nets[_pin(End("Power", "ON"))] = "SWITCHED"
        elif PICO in (wire.start.part, wire.end.part):
            at_pico = wire.start if wire.start.part == PICO else wire.end
            nets[start] = nets[end] = wire.setting or at_pico.label
        else:
            nets[end] = nets[start]
    return nets
