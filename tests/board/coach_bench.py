"""The coach's time and heap on the emulated Pico, linked as `rollcall install` does it.

python -m tests.board.coach_bench
"""

from functools import cache
from pathlib import Path

from tests.board.scripts import printed_by


@cache
def figures() -> dict[str, float]:
    """The worst of each figure that coach_program.py prints."""
    worst: dict[str, float] = {}
    for line in printed_by(Path(__file__).with_name("coach_program.py")):
        name, value = line.split()
        worst[name] = max(worst.get(name, 0), float(value))
    return worst


def worst_round_ms() -> float:
    """Solving one whole round, reads from flash included."""
    return figures()["round_ms"]


if __name__ == "__main__":
    for name, value in figures().items():
        print(f"{name:<16}{value:>10,.1f}")
