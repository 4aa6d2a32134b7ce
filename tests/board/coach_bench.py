"""The coach's time and heap on the emulated Pico, installed as `rollcall install` does it.

python -m tests.board.coach_bench
"""

import tempfile
from functools import cache
from pathlib import Path

from rollcall_host.device.payload import payload
from tests.board.harness import Pico, flash_with
from tests.board.names import translated


def printed_by(program: Path) -> list[str]:
    """What a program prints on a board that has the engine and nothing else."""
    with tempfile.TemporaryDirectory() as drive:
        for name, content in payload().items():
            if name.startswith("lib/rollcall/"):
                Path(drive, name).parent.mkdir(parents=True, exist_ok=True)
                Path(drive, name).write_bytes(content)
        Path(drive, "code.py").write_text(translated(program.read_text()))
        flash = flash_with(drive)
    with Pico(flash, display=None) as pico:
        pico.run_until("code.py output:\n")
        output = pico.run_until("\nCode done running", timeout_ms=60_000)
    assert "Traceback" not in output, output
    return output.removesuffix("Code done running").strip().splitlines()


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
