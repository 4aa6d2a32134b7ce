"""The battery's charge, judged by the voltage that the Pico measures on its own VSYS pin."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


# Millivolts at 0, 25, 50, 75 and 100%, for three cells in series or one of lithium. These are
# typical figures under a light load, so the result is a rough guide.
_CURVES = {
    "alkaline": (3000, 3550, 3750, 4000, 4500),
    "nimh": (3200, 3600, 3700, 3780, 4000),
    "lipo": (3300, 3700, 3800, 3950, 4150),
}
_DIODE_MV = 300  # lost between the battery and VSYS
_LEAST_MV = 1800  # a Pico can't run on less, so such a reading is not of its supply


def charge(kind: str, vsys_mv: int) -> "int | None":
    """The percentage, in steps of 5."""
    if vsys_mv < _LEAST_MV:
        return None
    curve, battery_mv = _CURVES[kind], vsys_mv + _DIODE_MV
    fifths = 0
    for low, high in zip(curve, curve[1:]):
        fifths += max(0, min(5, 5 * (battery_mv - low) // (high - low)))
    return 5 * fifths


def measure(kind: str) -> "int | None":
    """None on USB power, which hides the battery, and on a board that can't measure it."""
    import analogio
    import board
    import digitalio

    pins: "Any" = board
    try:
        usb = digitalio.DigitalInOut(pins.VBUS_SENSE)
        plugged_in = usb.value
        usb.deinit()
        if plugged_in:
            return None
        vsys = analogio.AnalogIn(pins.VOLTAGE_MONITOR)
    except (AttributeError, ValueError):
        return None
    readings = sorted([vsys.value for _ in range(7)])  # the first few can be low
    vsys.deinit()
    return charge(kind, readings[4] * 3 * 3300 // 65535)  # the pin sees a third of VSYS
