"""How a Pico opens an ST7789's bus, with CircuitPython's modules pretended."""

import importlib.util
import sys
from unittest import mock

import pytest

from tests.hardware.test_wiring import changed

PICO = "rollcall_firmware.boards.pico"
NATIVE = ("busio", "displayio", "fourwire", "keypad", "microcontroller", "rotaryio")
NATIVE += ("supervisor", "usb_cdc")
DEVICES = (f"{PICO}.board", f"{PICO}.clock", f"{PICO}.speaker", f"{PICO}.starting.restarts")


@pytest.mark.parametrize(
    "settings, hertz, mode_bit",
    [({}, 32_000_000, 0), ({"CS": ""}, 32_000_000, 1), ({"SPI_MHZ": "8"}, 8_000_000, 0)],
)
def test_its_speed_and_mode(monkeypatch, settings, hertz, mode_bit):
    for name in NATIVE + DEVICES:
        monkeypatch.setitem(sys.modules, name, mock.Mock())
    # Run apart from sys.modules, so that no other test meets the pretence.
    spec = importlib.util.find_spec(f"{PICO}.starting.assembly")
    assembly = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(assembly)
    assembly.tft = mock.Mock()
    assembly.open_panel(changed(**settings), None)
    given = sys.modules["fourwire"].FourWire.call_args.kwargs
    assert (given["baudrate"], given["polarity"], given["phase"]) == (hertz, mode_bit, mode_bit)
