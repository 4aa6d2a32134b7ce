"""The battery's charge, judged by the voltage on a Pico's own VSYS pin, or on BATTERY_PIN."""

import board
from analogio import AnalogIn
from digitalio import DigitalInOut

from rollcall_firmware.boards.charge import charge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from microcontroller import Pin


def _millivolts(pin: "Pin") -> int:
    """The supply's voltage, of which a divider gives the pin a third."""
    with AnalogIn(pin) as sense:  # type: ignore[call-arg]  # the stubs mistake __exit__
        readings = sorted([sense.value for _ in range(7)])  # the first few can be low
    return readings[4] * 3 * 3300 // 65535


def measure(kind: str, pin: "Pin | None") -> "int | None":
    """None on USB power, which hides a Pico's battery, and on a board that can't measure it."""
    if pin:
        return charge(kind, _millivolts(pin), 0)
    pins: "Any" = board
    try:
        with DigitalInOut(pins.VBUS_SENSE) as usb:  # type: ignore[call-arg]
            if usb.value:
                return None
        # A Pico W can't tell USB from a battery without its radio. There, the pin of a Pico's LED
        # cuts VSYS off from the ADC while it is low, so the reading is too small to be believed.
        with DigitalInOut(pins.LED) as led:  # type: ignore[call-arg]
            led.switch_to_output(False)
            return charge(kind, _millivolts(pins.VOLTAGE_MONITOR))
    except (AttributeError, ValueError):
        return None
