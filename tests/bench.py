"""`make bench`: each budget as measured, beside its limit. See docs/developing/performance.md."""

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
from tests.board import cards_bench, coach_bench, play_bench, pull_bench, sound_bench
from tests.board.harness import CHIPS, flash_with, free_bytes, unavailable
from tests.board.twins import DISPLAYS, SPEAKING, installed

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
        ("game", "Opening a game", 700, 400),
        ("review", "A whole review", 2500, 1500),
        ("verdict", "A verdict, to its last square", 2500, 1500),
        ("trend", "The calendar, to the last bar of a new trend", None, None),
        ("code", "A QR code, behind its progress bar", None, None),
    ):
        times = [ms for ms, _ in figures[kind]]
        row(f"{name}{label}", max(times), "ms", limit, aim)
        over, worst = sum(ms > (limit or ms) for ms in times), max(figures[kind])[1]
        row(
            f"  median of {len(times)}, {over} over; worst: {worst}", statistics.median(times), "ms"
        )


def first_words(figures, within_a_scene):
    row("Press to first word", within_a_scene, "ms", 150, 80)
    times = [ms for ms, _ in figures["opening word"]]
    row("  when it opens a screen or a scene", max(times), "ms", 250, 80)
    over, worst = sum(ms > 250 for ms in times), max(figures["opening word"])[1]
    row(f"  median of {len(times)}, {over} over; worst: {worst}", statistics.median(times), "ms")
    silent = [what for _, what in figures["silent"]]
    row("Screens that opened in silence " + "; ".join(silent), len(silent), "", 0)


def memory(*runs):
    figures = [figure for run in runs for figure in run]
    for field, name, limit, aim in (
        ("free", "Free heap on the worst screen, everything on", 30, 45),
        ("largest", "Largest free block on the worst screen", 8, None),
    ):
        sizes = sorted((getattr(answer, field), where) for answer, where in figures)
        row(name, sizes[0][0] // 1000, "kB", limit, aim, least=True)
        under = sum(size < 1000 * limit for size, _ in sizes)
        print(f"  {sizes[0][0]:,} bytes, on {sizes[0][1]}; {under} of {len(sizes)} under")
    row("MemoryErrors", sum(run[-1][0].short for run in runs), "", 0)


def board(build, chip):
    speaks = build in SPEAKING
    with ProcessPoolExecutor(2) as pool:

        def start(work, *more):
            return pool.submit(work, build, chip, *more)

        quiet = start(play_bench.timings, {"animation": 0})
        heap = start(play_bench.heap, EVERYTHING_ON)
        with_rivals = start(play_bench.heap_with_rivals, EVERYTHING_ON)
        thought = start(play_bench.thought_ms)
        talking = speaks and start(play_bench.timings, {"animation": 0, "speech": 1})
        starts = start(play_bench.start_ms)
        fps = start(cards_bench.throw_fps)
        speech = speaks and start(sound_bench.speech_start_ms)
        idle = start(play_bench.idle_percent)

        latencies("", quiet.result())
        if speaks:
            latencies(", speech on", talking.result())
            first_words(talking.result(), speech.result())
        for name, ms in starts.result().items():
            row(f"Start of code.py to playable: {name}", ms, "ms", 1400, 800)
        row("Cards, throw animation", fps.result(), "fps", 30, least=True)
        for turn, ms in zip(
            ("its first turn", "a last turn, to win"), thought.result(), strict=True
        ):
            row(f"A rival's thought: {turn}", ms, "ms", 1000)
        memory(heap.result(), with_rivals.result())
        with tempfile.TemporaryDirectory() as nothing:
            used = free_bytes(flash_with(nothing, chip)) - free_bytes(installed(build, chip))
        budget = (1000, 900) if chip == "pico" else ()  # a Pico 2's drive is larger
        row("Drive, everything installed", used / 1000, "kB", *budget)
        row("Core awake while idle", idle.result(), "%")
    row("Presses in a typical game", presses.typical(build), "")
    for way, quick in (("five faces", False), ("the line first", True)):
        print(f"{'Presses a turn on the scorepad: ' + way:62}{presses.pad_turn(build, quick):9.1f}")


def on_every_build():
    with ProcessPoolExecutor(2) as pool:
        pull = pool.submit(pull_bench.pull_seconds)
        coach = pool.submit(coach_bench.worst_round_ms)
        row("Coach, one whole round solved", coach.result(), "ms", 100, 50)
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
    parser.add_argument("--chip", choices=CHIPS, help="without this, each in turn")
    arguments = parser.parse_args()
    build = arguments.board
    simulator(build)
    for chip in [arguments.chip] if arguments.chip else CHIPS:
        if reason := unavailable(chip):
            sys.exit(f"The emulated board's rows are left out: {reason}")
        print(f"{build + ' on a ' + chip:62}{'measured':>10}{'limit':>10}{'aim':>10}")
        board(build, chip)
        if (build, chip) == (DEFAULT_BUILD, "pico"):
            on_every_build()


if __name__ == "__main__":
    main()
