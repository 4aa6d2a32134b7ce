"""The coach's thinking about one position. It leaves facts behind, and none of its own objects."""

from rollcall.coach.value_table import BadValueTable
from rollcall_firmware.games.sheet.coach_table import open_adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from rollcall_firmware.games.sheet.thinker import Thought


def main(thought: "Thought", facts: "Any") -> "Iterator[None]":
    """Fills the thought in, a few milliseconds at a step. `facts` makes an empty object."""

    def copied(source: "Any") -> "Any":
        copy = facts()
        for name, value in source.__dict__.items():
            setattr(copy, name, value)
        return copy

    try:
        adviser = open_adviser()
        yield
        advice = yield from adviser.advice(thought.game)
        thought.costs, thought.best = advice.costs(), copied(advice.best)
        yield
        reason = copied((yield from adviser.reasons.work(thought.game, advice, thought.against)))
        reason.best, reason.other = copied(reason.best), reason.other and copied(reason.other)
        thought.reason = reason
    except BadValueTable as error:
        thought.trouble = str(error)
