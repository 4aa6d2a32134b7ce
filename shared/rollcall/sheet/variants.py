"""The other sets of rules. A new one is also named in RULE_KEYS and RULE_MARKS."""

from .lines import CHANCE, LINES, NAMES, ROLL_CALL, UPPER_LINES, Rules, all_points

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


BY_KEY = {"joker": Joker(), "yatzy": Yatzy()}
