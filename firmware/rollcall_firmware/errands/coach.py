"""The coach's thinking about one position."""

from rollcall.coach.value_table import BadValueTable
from rollcall.coach.workspace import Workspace
from rollcall_firmware.games.sheet.coach_table import open_adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall_firmware.games.sheet.thinker import Thought
    from rollcall_firmware.kernel.app import App


def main(app: "App", thought: "Thought") -> "Iterator[None]":
    """Fills the thought in, a few milliseconds at a step."""
    try:
        adviser = open_adviser(Workspace(app.board.buffer))
        yield
        advice = yield from adviser.advice(thought.game)
        thought.costs, thought.best = advice.costs(), advice.best.move
        thought.expected = advice.best.expected
        yield
        reason = yield from adviser.reasons.work(thought.game, advice, thought.against)
        yield
        thought.costs, thought.reason = app.keep((thought.costs, reason))
    except BadValueTable as error:
        thought.trouble = str(error)
