"""A battery's charge, judged by its voltage."""

# Millivolts at 0, 25, 50, 75 and 100%, for three cells in series or one of lithium. These are
# typical figures under a light load, so the result is a rough guide.
_CURVES = {
    "alkaline": (3000, 3550, 3750, 4000, 4500),
    "nimh": (3200, 3600, 3700, 3780, 4000),
    "lipo": (3300, 3700, 3800, 3950, 4150),
}
_DIODE_MV = 300  # lost between the battery and VSYS
_LEAST_MV = 1800  # a Pico can't run on less, so such a reading is not of its supply


def charge(kind: str, measured_mv: int, lost_mv: int = _DIODE_MV) -> "int | None":
    """The percentage, in steps of 5."""
    if measured_mv < _LEAST_MV:
        return None
    curve, battery_mv = _CURVES[kind], measured_mv + lost_mv
    steps = 0
    for low, high in zip(curve, curve[1:]):
        steps += max(0, min(5, 5 * (battery_mv - low) // (high - low)))
    return 5 * steps
