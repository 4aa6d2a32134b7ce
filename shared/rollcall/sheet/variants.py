"""The other sets of rules, and any set by its name. A new one also goes in RULE_KEYS."""

from .lines import (
    CHANCE,
    LINES,
    NAMES,
    ROLL_CALL,
    RULE_KEYS,
    STANDARD,
    UPPER_LINES,
    Rules,
    all_points,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Joker(Rules):
    """The rules on the American box."""

    key, title, mark = "joker", "Joker", "J"

    def offers(
        self, dice: "Sequence[int]", sheet: "Sequence[int | None]"
    ) -> "Sequence[int | None]":
        paid, own = all_points(dice), dice[0] - 1
        if sheet[ROLL_CALL] is None or not paid[ROLL_CALL]:
            return paid
        if sheet[own] is None:
            return [paid[line] if line == own else None for line in range(len(paid))]
        if None in sheet[UPPER_LINES:]:
            return (None,) * UPPER_LINES + paid[6:8] + (25, 30, 40) + paid[ROLL_CALL:]
        return paid


_LOWER = (6, 7, 9, 10, 8, 12, 11)  # Roll Call's lower lines, in the order that Yatzy has them


class Yatzy(Rules):
    """The Scandinavian game."""

    key, title, mark = "yatzy", "Yatzy", "Y"
    lines = LINES[:UPPER_LINES] + ("pair", "two_pairs") + tuple([LINES[n] for n in _LOWER])
    names = NAMES[:UPPER_LINES] + ("Pair", "Two pairs") + tuple([NAMES[n] for n in _LOWER])
    roll_call, chance = 14, 13
    fixed = (10, 11, roll_call)
    bonus, extra = 50, 0

    def paid(self, dice: "Sequence[int]") -> "Sequence[int]":
        usual = all_points(dice)
        total = usual[CHANCE]
        pair = lower_pair = three = four = 0  # what each is worth
        for face in range(1, 7):
            shown = usual[face - 1]
            if shown > face:
                lower_pair = pair
                pair = 2 * face
                if shown > pair:
                    three = 3 * face
                    four = 4 * face * (shown > three)
        run = 0 if pair else total  # five different faces total 15 or 20 only in a run
        return usual[:UPPER_LINES] + (
            pair,
            lower_pair and lower_pair + pair,
            three,
            four,
            run if run == 15 else 0,
            run if run == 20 else 0,
            total if three and lower_pair else 0,
            total,
            usual[ROLL_CALL],
        )


_EVERY = (STANDARD, Joker(), Yatzy())  # as RULE_KEYS has them


def rules_named(key: "str | Rules") -> Rules:
    if key in RULE_KEYS:
        return _EVERY[RULE_KEYS.index(key)]
    if isinstance(key, str) or not hasattr(key, "lines"):
        raise ValueError("there are no rules %r; the rules are %s" % (key, ", ".join(RULE_KEYS)))
    return key


def points(line: str, dice: "Sequence[int]", rules: str = "rollcall") -> int:
    """What `dice` pay in `line`, leaving out the bonus, the extra and any joker."""
    chosen = rules_named(rules)
    if line not in chosen.lines:
        raise ValueError("there is no line %r; the lines are %s" % (line, ", ".join(chosen.lines)))
    if len(dice) != 5 or not all(isinstance(face, int) and 1 <= face <= 6 for face in dice):
        raise ValueError("a roll is five faces from 1 to 6, not %r" % (dice,))
    return chosen.paid(dice)[chosen.lines.index(line)]
