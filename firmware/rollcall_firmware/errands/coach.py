"""The coach's thinking about one position."""

from rollcall.coach.value_table import BadValueTable
from rollcall_firmware.games.sheet.coach_table import open_adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from rollcall_firmware.games.sheet.thinker import Thought


def main(thought: "Thought", keep: "Callable[[Any], Any]") -> "Iterator[None]":
    """Fills the thought in, a few milliseconds at a step. `keep` copies what is to outlive this."""
    try:
        adviser = open_adviser()
        yield
        advice = yield from adviser.advice(thought.game)
        thought.costs, thought.best = advice.costs(), advice.best.move
        thought.expected = advice.best.expected
        yield
        reason = yield from adviser.reasons.work(thought.game, advice, thought.against)
        yield
        thought.costs, thought.reason = keep((thought.costs, reason))
    except BadValueTable as error:
        thought.trouble = str(error)
