"""Runs on the emulated Pico, and prints the coach's figures for coach_bench.py."""

import gc
import time

from rollcall.coach.coach import Coach
from rollcall.coach.reasons import Reasons
from rollcall.coach.review import Review
from rollcall.coach.workspace import LENT_BYTES, Workspace
from rollcall.sheet.game import Game
from rollcall.sheet.parsing import parse

# The longest game there can be, and one that shares only its first round with par.
RECORD = "S1D20261225-37M37L37K37J37I37H37G37F37E37D37C37B37A"
# A round's work is fixed, apart from reading the states that can follow it. Those are most
# numerous at the start, so the first rounds are tried after each of these, and then a whole game.
OPENINGS = "ABCDEFGHIJKLM"


def heap():
    gc.collect()
    return gc.mem_alloc()


def figure(name, value):
    print(name, value)


def timed(name, work):
    start = time.monotonic_ns()
    result = work()
    figure(name, (time.monotonic_ns() - start) / 1e6)
    return result


def sliced(name, steps):
    """The heap is left to fill, so that the times include the collections that this causes."""
    total = longest = 0
    start = time.monotonic_ns()
    for _ in steps:
        took = time.monotonic_ns() - start
        total, longest = total + took, max(longest, took)
        start = time.monotonic_ns()
    took = time.monotonic_ns() - start
    total, longest = total + took, max(longest, took)
    figure(name + "_ms", total / 1e6)
    figure(name + "_step_ms", longest / 1e6)


def games(record):
    for moves in list(OPENINGS) + [record.game.moves[:end] for end in range(0, 39, 3)]:
        game = Game(record.table)
        for move in moves:
            game.play(move)
        yield game


def hint_for(coach, game):
    sliced("round", coach.solve(game))
    return timed("advise_ms", lambda: coach.advise(game))


def main():
    record = parse(RECORD)
    file = open("table.bin", "rb")  # noqa: SIM115
    lent = memoryview(bytearray(LENT_BYTES))  # as in a game, though not in a review
    empty = heap()
    coach = timed("open_ms", lambda: Coach(file, Workspace(lent)))
    for game in games(record):
        hint = hint_for(coach, game)
        figure("hint_bytes", heap() - empty)
        del hint

    coach, review = Coach(file), Review(record)
    sliced("review", review.work(coach))
    figure("review_bytes", heap() - empty)

    coach = Coach(file, Workspace(lent))
    reasons = Reasons(coach)
    for game in games(record):
        for _ in coach.solve(game):
            pass
        sliced("reason", reasons.work(game, coach.advise(game)))


main()
