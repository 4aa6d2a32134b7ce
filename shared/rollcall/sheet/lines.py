"""Roll Call's own rules: its thirteen lines, and what five dice pay in each."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LINES = (
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "three_kind",
    "four_kind",
    "full_house",
    "small_run",
    "large_run",
    "roll_call",
    "chance",
)
NAMES = (
    "Ones",
    "Twos",
    "Threes",
    "Fours",
    "Fives",
    "Sixes",
    "Three of a kind",
    "Four of a kind",
    "Full house",
    "Small run",
    "Large run",
    "Roll Call",
    "Chance",
)

# Inside the engine a line is its index in its rules' `lines`.
UPPER_LINES = 6
ROLL_CALL = 11
CHANCE = 12

BONUS_TARGET = 63
BONUS = 35
EXTRA = 100


def all_points(dice: "Sequence[int]") -> "tuple[int, ...]":
    """What five valid dice pay in every line, in sheet order."""
    counts = [0] * 7
    present = 0
    for face in dice:
        counts[face] += 1
        present |= 1 << face
    total = sum(dice)
    most = max(counts)
    four_in_a_row = present & present >> 1 & present >> 2 & present >> 3
    return (
        counts[1],
        counts[2] * 2,
        counts[3] * 3,
        counts[4] * 4,
        counts[5] * 5,
        counts[6] * 6,
        total if most >= 3 else 0,
        total if most >= 4 else 0,
        25 if most == 3 and 2 in counts else 0,
        30 if four_in_a_row else 0,
        40 if four_in_a_row & present >> 4 else 0,
        50 if most == 5 else 0,
        total,
    )


class Rules:
    """All that a Game needs to know of its rules. variants.py has the other sets."""

    key, title = "rollcall", "Roll Call"
    mark = "S"  # in a record
    lines: "tuple[str, ...]" = LINES
    names: "tuple[str, ...]" = NAMES
    roll_call, chance = ROLL_CALL, CHANCE
    fixed: "tuple[int, ...]" = (8, 9, 10, ROLL_CALL)  # the lines that pay one amount or nothing
    bonus, extra = BONUS, EXTRA

    def paid(self, dice: "Sequence[int]") -> "Sequence[int]":
        """What five valid dice pay in every line, by themselves."""
        return all_points(dice)

    def offers(
        self, dice: "Sequence[int]", sheet: "Sequence[int | None]"
    ) -> "Sequence[int | None]":
        """The same on this sheet, with None for an open line that may not take them."""
        return self.paid(dice)


STANDARD = Rules()
# Of every set of rules, in the same order.
RULE_KEYS, RULE_MARKS = ("rollcall", "joker", "yatzy"), "SJY"
