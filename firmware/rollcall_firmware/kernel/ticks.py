"""Arithmetic on a millisecond counter that wraps at 2 ** 29, first about 65 s after boot."""

PERIOD = 1 << 29
FOREVER = 60_000  # how long to sleep when nothing is due


def since(now: int, then: int) -> int:
    """Milliseconds from `then` to `now`; negative if `then` is the later one."""
    passed = (now - then) & (PERIOD - 1)
    return passed - PERIOD if passed >= PERIOD // 2 else passed
