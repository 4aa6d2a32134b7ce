"""Times the solver beside PyPI's yatzy-solver, on the same rules, and compares their values.

pip install -e ".[bench]"
python tools/bench_solver.py [--runs N]

With --alone it times each set of rules instead, and needs nothing installed.
"""

import argparse
import importlib
import importlib.metadata
import os
import platform
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from rollcall.coach.value_table import EARNS_EXTRAS, LOWER_BITS, SETTLED
from rollcall.sheet.lines import ROLL_CALL, RULE_KEYS, UPPER_LINES
from rollcall.sheet.variants import rules_named
from rollcall_host.solver import perfect, states
from rollcall_host.solver.hands import Array

VARIANT = "american+no-joker"
AGREEMENT = 1e-9


def fastest(name: str, solve: Callable[[], Any], runs: int) -> tuple[Any, float, float]:
    times = []
    for _ in range(runs):
        states.space_of.cache_clear()  # a run should not gain from what the last worked out
        wall, cpu = time.perf_counter(), time.process_time()
        result = solve()
        times.append((time.perf_counter() - wall, time.process_time() - cpu))
    wall, cpu = min(times)
    print(f"{name:<22}{wall:7.2f} s{cpu:7.2f} s of CPU", flush=True)
    return result, wall, cpu


def their_values(solver: Any, lower: Array, upper: Array) -> Array:
    filled, total = np.array(states.UPPERS)[upper].T
    for line, bit in enumerate(LOWER_BITS, UPPER_LINES):
        bits = bit | EARNS_EXTRAS if line == ROLL_CALL else bit
        filled = filled | (lower & bits > 0) << line
    return np.asarray(
        solver.state_values(
            filled.astype(np.uint32), total.astype(np.uint16), lower >= EARNS_EXTRAS
        )
    )


def time_all_rules(runs: int) -> None:
    for key in RULE_KEYS:
        values, _, _ = fastest(key, partial(perfect.solve, rules=rules_named(key)), runs)
        count = sum(len(lower) for lower, _ in states.space_of(key).rounds())
        print(f"  {count:,} states; a new game is worth {values[states.NEW_GAME]:.6f}")


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the solver beside yatzy-solver.")
    parser.add_argument("--runs", type=int, default=1, help="report the fastest of so many")
    parser.add_argument("--alone", action="store_true", help="time each set of rules instead")
    args = parser.parse_args()
    runs = max(1, args.runs)
    if args.alone:
        time_all_rules(runs)
        return 0
    try:
        other = importlib.import_module("yatzy_solver")
    except ImportError:
        print('yatzy-solver is not installed: pip install -e ".[bench]"', file=sys.stderr)
        return 1

    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, numpy {np.__version__}")
    ours, our_time, our_cpu = fastest("Roll Call", perfect.solve, runs)
    name = f"yatzy-solver {importlib.metadata.version('yatzy-solver')}"
    theirs, their_time, their_cpu = fastest(
        name, lambda: other.Solver.build(other.Variant(VARIANT)), runs
    )
    print(
        f"Roll Call is {their_time / our_time:.1f} times as fast ({their_cpu / our_cpu:.1f} by CPU)"
    )

    lower, upper = map(np.concatenate, zip(*states.rounds(), strict=True))
    # Our SETTLED stands for many totals, and with few lines filled 63 is not one they can reach.
    totals = np.array(states.UPPERS)[upper, 1]
    lower, upper = lower[totals != SETTLED], upper[totals != SETTLED]
    difference = np.abs(their_values(theirs, lower, upper) - ours[lower, upper]).max()
    print(f"A new game is worth {ours[states.NEW_GAME]:.4f}")
    print(
        f"In {len(lower):,} states with the bonus in doubt they differ by {difference:.1e} at most"
    )
    return 0 if difference < AGREEMENT else 1


if __name__ == "__main__":
    sys.exit(main())
