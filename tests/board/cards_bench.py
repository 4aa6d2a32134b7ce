"""The cards game on the emulated Pico: frames a second, the heap left, and the time to resume.

python -m tests.board.cards_bench
"""

import functools
import io
import random

from rollcall.store import FILE_NAME, Store
from tests.board.harness import Pico, read_file
from tests.board.harness.layout import NVM_START
from tests.board.twins import (
    DISPLAYS,
    FIRST_BUTTON_PIN,
    come_to_rest,
    evaluate,
    installed,
    probed,
    switch_on,
    with_file,
)

# Tile has the most to draw under a die. With this seed, the second and third dice hit another.
COLLIDING = "C1C334pt10000B-"
_NVM_SIZE = 4096

# Goes ahead of code.py. After each throw it prints when each of its frames had been sent.
_FRAME_COUNTER = b"""
def _count_frames():
    import supervisor
    from rollcall_firmware.shell.loop import Loop
    from rollcall_firmware.layouts.canvas import Canvas
    step, show, times, apps = Loop.step, Canvas.show, [], []
    def noted(app):
        apps[:] = [app]
        return step(app)
    def counted(canvas, amend=False, between=None):
        show(canvas, amend, between)
        if amend:
            return
        if getattr(apps[0].screen, "flight", None):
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
def frame_times(build: str) -> list[list[int]]:
    """For each throw of a round, the milliseconds from one frame to the next."""
    flash = installed(build)
    flash = with_file(flash, "code.py", _FRAME_COUNTER + read_file(flash, "code.py"))
    throws = []
    with switch_on(with_saves(flash, mode="cards", cards=COLLIDING, steps=1), build) as pico:
        pico.settle(800)
        for _ in range(3):
            pico.press(FIRST_BUTTON_PIN + 4)
            pico.run_until("frames:")
            times = [int(word) for word in pico.run_until("\n").split()]
            throws.append([(b - a) % 2**29 for a, b in zip(times, times[1:], strict=False)])
            pico.settle(400)
    return throws


def throw_fps(build: str) -> float:
    """Frames a second in the slowest throw of a round, with the sound of its bounces."""
    return min(1000 * len(gaps) / sum(gaps) for gaps in frame_times(build))


def look(pico, expression):
    """Evaluate it, and let the probe finish before the next press."""
    assert "Traceback" not in pico.console, pico.console
    value = evaluate(pico, expression)
    pico.run(50)
    return value


def choose(pico, label):
    rows = look(pico, "[row[0] for row in app.screen.rows]")
    tap(pico, *[4] * (rows.index(label) - look(pico, "app.screen.index")), 5)


def free_heap(build: str, after_sheet: bool = False, **settings: int) -> tuple[int, int]:
    """Bytes free after collection: with two dice on the table, and on the worst of its menus."""
    saves = {"mode": "cards", "cards": COLLIDING + "UKUK"}
    if after_sheet:
        saves |= {"mode": "practice", "practice": "S1P000000-"}
    with switch_on(with_saves(probed(installed(build)), **saves, **settings), build) as pico:

        def free() -> int:
            come_to_rest(pico)
            while look(pico, "app.sound.busy"):
                pico.run(1000)
            come_to_rest(pico)
            return look(pico, "free()")

        if after_sheet:
            tap(pico, 2, 3, hold_ms=600)
            choose(pico, "Home")
            choose(pico, "Cards")
        pico.run(4000)
        playing, menus = free(), []
        assert look(pico, "app.said").startswith("Cards. Jack, 1 throw left"), pico.console
        tap(pico, 3, hold_ms=600)
        for row in ("Scores", "How to play", "Settings"):
            choose(pico, row)
            menus.append(free())
            tap(pico, 1)
        return playing, min(menus)


def resume_ms(build: str) -> float:
    """From the start of code.py to the last pixel of a game that has had two throws."""
    flash = with_saves(installed(build), mode="cards", cards=COLLIDING + "UKUK")
    with switch_on(flash, build) as pico:
        pico.settle(800)
        return pico.take_draws().last_ms - pico.times_of("code.py output")[0]


if __name__ == "__main__":
    for build in DISPLAYS:
        longest = max(max(gaps) for gaps in frame_times(build))
        print(f"{build}: {throw_fps(build):.1f} frames a second, {longest} ms the longest frame")
