"""Starts Adafruit's display driver on a bus: a real one, or the simulator's."""

import time

from rollcall_firmware.ui.metrics import BY_SIZE

from . import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from fourwire import FourWire
    from i2cdisplaybus import I2CDisplayBus
    from microcontroller import Pin


# The drivers' waits add up to 1.2 s for an ST7789, and 0.4 s for an ILI9341. Both datasheets ask
# for 120 ms between a reset and Sleep Out, 5 ms after Sleep Out, and nothing after Display On.
_RESET, _RESET_NS = 0x01, 125_000_000
_WAITS = (
    (b"\x01\x80\x96", b""),  # the reset, which tft() sends itself
    (b"\x11\x80\xff", b"\x11\x80\x0a"),
    (b"\x29\x80\xff", b"\x29\x00"),
    (b"\x01\x80\x80", b""),  # the same three in the ILI9341's driver
    (b"\x11\x80\x78", b"\x11\x80\x0a"),
    (b"\x29\x80\x78", b"\x29\x00"),
)
_INVERSE = 0xA7  # on both OLEDs
# The module of Adafruit's that each ROLLCALL_DISPLAY needs.
DRIVERS = {
    "st7789": "adafruit_st7789",
    "ili9341": "adafruit_ili9341",
    "ssd1306": "adafruit_displayio_ssd1306",
    "sh1106": "adafruit_displayio_sh1106",
}


def tft(bus: "FourWire", settings: "dict[str, str]", backlight: "Pin | None" = None) -> Panel:
    """The backlight starts dark, since the panel's memory is noise until the first frame."""
    chip = settings["DISPLAY"]
    bus.send(_RESET, b"")
    ready = time.monotonic_ns() + _RESET_NS
    driver: "Any" = __import__(DRIVERS[chip])  # while the panel resets
    time.sleep(max(0, ready - time.monotonic_ns()) / 1e9)
    for slow, quick in _WAITS:
        driver._INIT_SEQUENCE = driver._INIT_SEQUENCE.replace(slow, quick)
    display = getattr(driver, chip.upper())(
        bus,
        width=int(settings["SIZE"][:3]),
        height=240,
        colstart=int(settings["COLUMN_OFFSET"]),
        rowstart=int(settings["ROW_OFFSET"]),
        rotation=int(settings["ROTATION"]),
        invert=settings["INVERT"] == "yes",
        # "rgb" is each driver's default, which suits most panels. They call theirs differently.
        bgr=(settings["COLOUR_ORDER"] == "rgb") == (chip == "st7789"),
        backlight_pin=backlight,
        brightness=0,
        auto_refresh=False,
    )
    return Panel(
        display, BY_SIZE[display.width, display.height], colour=True, sleep=0x10, wake=0x11
    )


def oled(bus: "FourWire | I2CDisplayBus", settings: "dict[str, str]") -> Panel:
    chip = settings["DISPLAY"]
    # The SSD1306's driver works out its own offset.
    offset = {"colstart": int(settings["COLUMN_OFFSET"])} if chip == "sh1106" else {}
    display = getattr(__import__(DRIVERS[chip]), chip.upper())(
        bus, width=128, height=64, rotation=int(settings["ROTATION"]), auto_refresh=False, **offset
    )
    if settings["INVERT"] == "yes":
        bus.send(_INVERSE, b"")
    return Panel(
        display, BY_SIZE[display.width, display.height], colour=False, sleep=0xAE, wake=0xAF
    )
