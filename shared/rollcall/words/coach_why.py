"""Two moves side by side: their dice and chances, one sentence, and the sums behind it."""

from rollcall.coach.advice import tenths
from rollcall.coach.value_table import POINT
from rollcall.sheet.game import SCORE_MOVES

from . import capital
from .coach import amount, move_words
from .coach_reasons import gain, goal_names, ranked_goals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from rollcall.coach.reasons import Reason

SUMS = "The best move gains"
SOURCES = ("Now", "Bonus", "Later", "Total")


class Why:
    def __init__(
        self,
        dice: "tuple[int, ...]",
        moves: str,
        titles: "Sequence[str]",
        words: "Sequence[str]",
        goals: "Sequence[str]",
        chances: "Sequence[Sequence[int]]",
        gain: str,
        parts: "Sequence[int]",
    ) -> None:
        self.dice, self.goals = dice, goals  # the names of up to two lines
        # Each of these has the best move, and then any other. A score has no chances.
        self.moves, self.titles, self.words, self.chances = moves, titles, words, chances
        self.gain = gain  # a sentence
        self.parts = parts  # in tenths of a point, for each of SOURCES, if there is another move

    def plain(self) -> "tuple[Any, ...]":
        told = self.titles, self.words, self.goals, self.chances, self.gain, self.parts
        return (self.dice, self.moves) + told


def side_by_side(reason: "Reason", own: bool, whose: str = "Yours") -> Why:
    """The other move is the player's `own`, or else the runner-up."""
    sides = [reason.best] + ([reason.other] if reason.other else [])
    holds = [side for side in sides if side.move not in SCORE_MOVES]
    ranked = [[goal for goal in ranked_goals(side) if side.made[goal]] for side in holds]
    goals: "list[int]" = []
    for goal in [each[place] for place in (0, 1) for each in ranked if place < len(each)]:
        goals += [goal] * (goal not in goals and len(goals) < 2)
    costs = "%s costs %s" % (whose if own else "Next best", amount(reason.cost))
    equal = "They are as good as each other" if reason.other else "It is the only move"
    return Why(
        reason.dice,
        "".join([side.move for side in sides]),
        ("Best", costs)[: len(sides)],
        [capital(move_words(reason.dice, side.move, "hold", reason.game)) for side in sides],
        [goal_names(reason)[goal] for goal in goals],
        [[side.made[goal] for goal in goals if side in holds] for side in sides],
        (gain(reason) or equal) + ".",
        parts(reason) if reason.other else (),
    )


def parts(reason: "Reason") -> "list[int]":
    """Rounded down. Then the largest remainders go up, until they make the cost as shown."""
    gaps, total = (reason.now, reason.bonus, reason.later), tenths(reason.cost)
    sizes = [gap * 10 // POINT for gap in gaps]
    ranked = sorted([(-(gap * 10 % POINT), source) for source, gap in enumerate(gaps)])
    for _, source in ranked[: total - sum(sizes)]:
        sizes[source] += 1
    return sizes + [total]


def sums(why: Why) -> "list[tuple[str, str]]":
    """Each of SOURCES, and how much more the best move gets of it on average."""
    signed = [("-" if n < 0 else "+" * (n > 0)) + "%d.%d" % divmod(abs(n), 10) for n in why.parts]
    return list(zip(SOURCES, signed))


def sums_said(why: Why) -> str:
    told = " ".join(["%s, %s." % row for row in sums(why)])
    return told.replace("+", "plus ").replace("-", "minus ")
