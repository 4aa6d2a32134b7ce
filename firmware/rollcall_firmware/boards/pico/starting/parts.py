"""Opens the display and the buttons on the pins that the wiring names."""

import busio
import displayio
import keypad
import microcontroller

from ...starting import drivers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...panel import Panel
    from .wiring import Wiring

_KEYS = ("HOLD_1", "HOLD_2", "HOLD_3", "HOLD_4", "HOLD_5", "ROLL", "SCORE")  # as in buttons.py


def pin(wiring: "Wiring", name: str) -> "Any":
    """The Pin that a setting names, or None."""
    pins = microcontroller.pin  # type: ignore[attr-defined]
    return getattr(pins, "GPIO%d" % wiring.pins[name]) if name in wiring.pins else None


def open_i2c(wiring: "Wiring") -> "busio.I2C | None":
    displayio.release_displays()  # after a reload, a display still holds its bus
    sda, scl = pin(wiring, "SDA"), pin(wiring, "SCL")
    try:
        return busio.I2C(scl, sda, frequency=400_000) if sda and scl else None
    except RuntimeError:  # no pull-ups, so nothing is attached
        return None


def open_panel(wiring: "Wiring", i2c: "busio.I2C | None") -> "Panel | None":
    if not wiring.has_display:
        return None
    if wiring.values["DISPLAY"] == "ssd1306":
        return _open_oled(wiring, i2c)
    from fourwire import FourWire

    # Kept in a variable: until a display is made of it, a FourWire doesn't protect its bus from
    # the garbage collector.
    spi = busio.SPI(pin(wiring, "SCK"), pin(wiring, "MOSI"))
    wires = FourWire(
        spi,
        command=pin(wiring, "DC"),
        chip_select=pin(wiring, "CS"),
        reset=pin(wiring, "RESET"),
        baudrate=32_000_000,
    )
    return drivers.st7789(wires, wiring.values, pin(wiring, "BACKLIGHT"))


def _open_oled(wiring: "Wiring", i2c: "busio.I2C | None") -> "Panel | None":
    from i2cdisplaybus import I2CDisplayBus

    wanted = wiring.values["I2C_ADDRESS"]
    # The other address is tried too, so that a wrong one can be reported on the display.
    for address in ("0x3d", "0x3c") if wanted == "0x3d" else ("0x3c", "0x3d"):
        try:
            bus = i2c and I2CDisplayBus(i2c, device_address=int(address, 16))
        except ValueError:
            continue
        if bus:
            if wanted not in ("auto", address):
                wiring.fault("I2C_ADDRESS", "is %s, but the display is at %s." % (wanted, address))
            return drivers.ssd1306(bus, wiring.values)
    wiring.fault("SDA", "and ROLLCALL_SCL have no display on them. Check those wires, and power.")
    return None


def open_keys(wiring: "Wiring") -> "tuple[keypad.Keys, list[int]]":
    """The scanner, and which key each of its pins is."""
    fitted = [key for key in range(len(_KEYS)) if _KEYS[key] in wiring.pins]
    pins = [pin(wiring, _KEYS[key]) for key in fitted]
    # Two equal samples 4 ms apart outlast contact bounce. The queue keeps presses that come
    # during a redraw.
    keys = keypad.Keys(pins, value_when_pressed=False, interval=0.004, debounce_threshold=2)
    keys.reset()  # or a button that is down already would never be reported
    return keys, fitted
