"""The boards that can be emulated, and how they differ."""

from typing import NamedTuple


class Chip(NamedTuple):
    flash_size: int
    board_id: str  # CircuitPython's
    image_variable: str
    image_name: str  # in the cache


SPECS = {
    "pico": Chip(0x20_0000, "raspberry_pi_pico", "CIRCUITPY_UF2", "circuitpython.uf2"),
    "pico2": Chip(
        0x40_0000, "raspberry_pi_pico2", "CIRCUITPY_PICO2_UF2", "circuitpython-pico2.uf2"
    ),
}
CHIPS = tuple(SPECS)


def spec_of(chip: str) -> Chip:
    if chip not in SPECS:
        raise ValueError(f"chip must be one of {CHIPS}, not {chip!r}")
    return SPECS[chip]


def chip_with(flash: bytes) -> str:
    for chip, spec in SPECS.items():
        if len(flash) == spec.flash_size:
            return chip
    raise ValueError(f"neither a Pico nor a Pico 2 has {len(flash)} bytes of flash")
