"""The coach's last stage: it finds why the best move is best."""

from rollcall.coach import stages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.games.sheet.thinker import Thought
    from rollcall_firmware.kernel.app import App


def main(app: "App", thought: "Thought", found: "stages.Found") -> "Iterator[None]":
    reason = yield from stages.explain(thought.game, found, thought.against)
    yield
    thought.costs, thought.reason = app.keep((thought.costs, reason))
