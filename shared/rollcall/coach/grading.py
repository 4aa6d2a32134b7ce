"""Judges a game by what its choices cost, which the dice can't flatter."""

from rollcall.together.rivals import TITLES

from .value_table import POINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .review import Review

    Plain = tuple[tuple[int, ...], int, int, int, tuple[int, ...]]

# The grades are the rivals' levels. These are the points that each one's choices cost in a game.
COSTS = (50, 25, 10, 0)
ORDINARY_LUCK = 10  # points either way


def grade(lost: int) -> str:
    """The nearest, except that only a game which lost nothing is perfect."""
    if not lost:
        return TITLES[-1]
    return min([(abs(lost - cost), name) for name, cost in zip(TITLES, COSTS) if cost])[1]


def marks(review: "Review") -> "tuple[int, ...]":
    """For each round reviewed so far: 0, or 1 if it lost a point or more, or 2 if five or more."""
    return tuple([(lost >= POINT) + (lost >= 5 * POINT) for lost in review.lost_by_round])


class Graded:
    def __init__(
        self, marks: "tuple[int, ...]", lost: int, luck: int, round: int, turns: "tuple[int, ...]"
    ) -> None:
        self.marks, self.lost, self.luck = marks, lost, luck
        self.round = round  # of the costliest move, from 1, or 0 if there is none to retry
        self.turns = turns  # for a Retry

    def plain(self) -> "Plain":
        return self.marks, self.lost, self.luck, self.round, self.turns


def graded(review: "Review") -> Graded:
    """Of a review that is done."""
    turns = tuple(review.to_retry)
    round = review.costliest[0].round + 1 if turns else 0
    return Graded(marks(review), review.lost, review.luck, round, turns)
