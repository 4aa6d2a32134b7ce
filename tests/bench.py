"""`make bench`: each budget as measured, beside its limit. docs/performance.md has the method."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor

from rollcall_host.builds import DEFAULT_BUILD
from tests import presses
from tests.board import cards_bench, coach_bench, names_bench, play_bench, pull_bench, sound_bench
from tests.board.harness import free_bytes, unavailable
from tests.board.twins import DISPLAYS, SPEAKING, installed

EMPTY_DRIVE = 1_025_024
EVERYTHING_ON = {"speech": 1, "trainer": 1}
# What one of the simulator's runs does, in a process of its own so that its start is a cold one.
SIMULATE = """
import sys, time
from rollcall_host.simulator import window
frame, frames = window.Window.frame, []
def counted(self):
    self._app.screen.view.faces = tuple(7 + (len(frames) + die) % 3 for die in range(5))
    self._app.dirty = True
    frame(self)
    frames.append(time.time())
    self.open = len(frames) < 300
window.Window.frame = counted
from rollcall_host.cli import main
main(sys.argv[1:])
print(frames[0], (len(frames) - 1) / (frames[-1] - frames[0]))
"""


def row(name, value, unit, limit=None, aim=None, least=False):
    missed = limit is not None and (value < limit if least else value > limit)
    cells = [
        f"{number:,.0f} {unit}" if number is not None else "" for number in (value, limit, aim)
    ]
    print(f"{name:62}{cells[0]:>10}{cells[1]:>10}{cells[2]:>10}{'  MISSED' * missed}", flush=True)


def latencies(label, figures):
    for kind, name, limit, aim in (
        ("hold", "Hold or cursor, deciding edge to last pixel", 45, 30),
        ("first", "Any press to first pixel", 45, 20),
        ("move", "Roll or score to last pixel, animation off", 200, 120),
        ("hint", "A hint with its reason, to last pixel", 300, 150),
        ("screen", "Change of screen", 450, 250),
        ("game", "Opening a game", 1000, 500),
        ("review", "A whole review", 2500, 1500),
    ):
        times = [ms for ms, _ in figures[kind]]
        row(f"{name}{label}", max(times), "ms", limit, aim)
        over, worst = sum(ms > limit for ms in times), max(figures[kind])[1]
        row(
            f"  median of {len(times)}, {over} over; worst: {worst}", statistics.median(times), "ms"
        )


def board(build):
    speaks = build in SPEAKING
    with ProcessPoolExecutor(2) as pool:
        start = pool.submit
        quiet = start(play_bench.timings, build, {"animation": 0})
        heap = start(play_bench.free_heap, build, EVERYTHING_ON)
        talking = speaks and start(play_bench.timings, build, {"animation": 0, "speech": 1})
        starts = start(play_bench.start_ms, build)
        fps = start(cards_bench.throw_fps, build)
        speech = speaks and start(sound_bench.speech_start_ms, build)
        idle = start(play_bench.idle_percent, build)

        latencies("", quiet.result())
        if speaks:
            latencies(", speech on", talking.result())
            row("Press to first word", speech.result(), "ms", 150, 80)
            ms, what = max(talking.result()["opening word"])
            row(f"  when it opens a screen; worst: {what}", ms, "ms", 150, 80)
            silent = [what for _, what in talking.result()["silent"]]
            row("Screens that opened in silence " + "; ".join(silent), len(silent), "", 0)
        for name, ms in starts.result().items():
            row(f"Start of code.py to playable: {name}", ms, "ms", 2000, 1000)
        row("Cards, throw animation", fps.result(), "fps", 30, least=True)
        free, where = min(heap.result())
        row("Free heap after every mode, everything on", free // 1000, "kB", 25, 45, least=True)
        print(f"  {free:,} bytes, on {where}")
        used = EMPTY_DRIVE - free_bytes(installed(build))
        row("Drive, everything installed", used / 1000, "kB", 1000, 900)
        row("Core awake while idle", idle.result(), "%")
    row("Presses in a typical game", presses.typical(build), "")
    for way, quick in (("five faces", False), ("the line first", True)):
        print(f"{'Presses a turn on the scorepad: ' + way:62}{presses.pad_turn(build, quick):9.1f}")


def on_every_build():
    with ProcessPoolExecutor(2) as pool:
        pull = pool.submit(pull_bench.pull_seconds)
        coach = pool.submit(coach_bench.worst_round_ms)
        names = pool.submit(names_bench.heap_taken, DEFAULT_BUILD)
        row("Coach, one whole round solved", coach.result(), "ms", 100, 50)
        row("Names in the installed bytecode", names_bench.count(), "")
        row("  heap that they take for good", names.result() / 1000, "kB")
        row("Pull of 1,000 games", pull.result() * 1000, "ms", 10_000)


def simulator(build):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as folder:
        arguments = ["play", "--board", build, "--mode", "daily", "--data-dir", folder]
        began = time.time()
        printed = subprocess.check_output([sys.executable, "-c", SIMULATE, *arguments], env=env)
    first_frame, fps = map(float, printed.split())
    row("Simulator, command to first frame", (first_frame - began) * 1000, "ms")
    row("Simulator, five dice tumbling in every frame", fps, "fps", 30, least=True)


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--board", choices=DISPLAYS, default=DEFAULT_BUILD)
    build = parser.parse_args().board
    print(f"{build:62}{'measured':>10}{'limit':>10}{'aim':>10}")
    simulator(build)
    if reason := unavailable():
        sys.exit(f"The emulated Pico's rows are left out: {reason}")
    board(build)
    if build == DEFAULT_BUILD:
        on_every_build()


if __name__ == "__main__":
    main()
