"""The coach's second stage: it finds what each move costs."""

from rollcall.coach import stages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.games.sheet.thinker import Thought
    from rollcall_firmware.kernel.app import App


def main(app: "App", thought: "Thought", found: "stages.Found") -> "Iterator[None]":
    yield from stages.rank(thought.game, found)
    thought.costs, thought.best = found.costs, found.best.move
    thought.expected = found.best.expected
    yield
