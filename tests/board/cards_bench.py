"""The cards game on the emulated Pico: frames a second.

python -m tests.board.cards_bench
"""

import functools
import io
import random

from rollcall.store import FILE_NAME, Store
from rollcall_firmware.kernel.keymap import CHOOSE
from rollcall_host.builds import wiring_of
from tests.board.harness import Pico, read_file
from tests.board.harness.layout import NVM_START
from tests.board.names import translated
from tests.board.twins import (
    DISPLAYS,
    FIRST_BUTTON_PIN,
    evaluate,
    installed,
    key_pin,
    switch_on,
    with_file,
)

# Tile has the most to draw under a die. With this seed, the second and third dice hit another.
COLLIDING = "C1C334pt10000B-"
_NVM_SIZE = 4096

# Goes ahead of code.py. After each throw it prints when each of its frames had been sent.
_FRAME_COUNTER = """
def _count_frames():
    import supervisor
    from rollcall_firmware.kernel.loop import Loop
    from rollcall_firmware.ui.canvas import Canvas
    step, show, times, apps = Loop.step, Canvas.show, [], []
    def noted(app):
        apps[:] = [app]
        return step(app)
    def counted(canvas, **how):
        show(canvas, **how)
        if True in how.values():  # it only amends
            return
        if apps[0].routes[-1].scene == "cards" and apps[0].screens[0].flight:
            times.append(supervisor.ticks_ms())
        elif times:
            print("frames:", *times)
            times.clear()
    Loop.step, Canvas.show = noted, counted
_count_frames()
"""


def with_saves(flash: bytes, **values: object) -> bytes:
    nvm, file = bytearray(b"\xff" * _NVM_SIZE), io.BytesIO(read_file(flash, FILE_NAME))
    store = Store(nvm, file, random.Random(1).randbytes)
    store.commit({key: str(value) for key, value in values.items()})
    flash = with_file(flash, FILE_NAME, file.getvalue())
    return flash[:NVM_START] + nvm + flash[NVM_START + _NVM_SIZE :]


def tap(pico: Pico, *buttons: int, hold_ms: int = 60) -> None:
    """Press buttons, numbered from 1, and let the display come to rest after each."""
    for button in buttons:
        pico.press(FIRST_BUTTON_PIN + button - 1, hold_ms)
        pico.settle(600)


@functools.cache
def frame_times(build: str, chip: str = "pico") -> list[list[int]]:
    """For each throw of a round, the milliseconds from one frame to the next."""
    flash = installed(build, chip)
    flash = with_file(
        flash, "code.py", translated(_FRAME_COUNTER).encode() + b"\n" + read_file(flash, "code.py")
    )
    throws = []
    with switch_on(with_saves(flash, mode="cards", cards=COLLIDING, steps=1), build) as pico:
        pico.settle(800)
        for _ in range(3):
            pico.press(key_pin(build, wiring_of(build).keymap.press_for(CHOOSE)))
            pico.run_until("frames:")
            times = [int(word) for word in pico.run_until("\n").split()]
            throws.append([(b - a) % 2**29 for a, b in zip(times, times[1:], strict=False)])
            pico.settle(400)
    return throws


def throw_fps(build: str, chip: str = "pico") -> float:
    """Frames a second in the slowest throw of a round, with the sound of its bounces."""
    return min(1000 * len(gaps) / sum(gaps) for gaps in frame_times(build, chip))


def look(pico, expression):
    """Evaluate it, and let the probe finish before the next press."""
    assert "Traceback" not in pico.console, pico.console
    value = evaluate(pico, expression)
    pico.run(50)
    return value


def choose(pico, label):
    rows = look(pico, "[row.label for row in app.screen.rows]")
    tap(pico, *[4] * (rows.index(label) - look(pico, "app.screen.index")), 5)


if __name__ == "__main__":
    for build in DISPLAYS:
        longest = max(max(gaps) for gaps in frame_times(build))
        print(f"{build}: {throw_fps(build):.1f} frames a second, {longest} ms the longest frame")
