"""A reason's one sentence is true of its largest part, and its sums add up."""

import random
import re
from functools import cache
from types import SimpleNamespace

from rollcall.coach.advice import tenths
from rollcall.coach.value_table import POINT
from rollcall.sheet import Game, practice_table
from rollcall.sheet.lines import NAMES
from rollcall.words import coach_reasons, coach_why
from rollcall_firmware.widgets.text import wrap
from rollcall_host import coaching
from tools.voice.vocabulary import missing


@cache
def reasons():
    """Of random moves in seeded games."""
    chance, found = random.Random(26), []
    for code in range(6):
        game = Game(practice_table(f"{code:06}"))
        while not game.over:
            options = coaching.advise(game).options()
            found.append(coaching.reason(game, chance.choice(options[:8]).move))
            game.play(chance.choice(options[:2]).move)
    return found


def test_the_parts_add_up_to_the_cost_as_shown_and_each_is_within_a_tenth():
    chance = random.Random(1)
    for _ in range(2000):
        now, bonus = (chance.randrange(-30 * POINT, 30 * POINT) for _ in range(2))
        cost = chance.randrange(20 * POINT)
        gaps = {"now": now, "bonus": bonus, "later": cost - now - bonus}
        *parts, total = coach_why.parts(SimpleNamespace(cost=cost, **gaps))
        assert sum(parts) == total == tenths(cost)
        for part, gap in zip(parts, gaps.values(), strict=True):
            assert abs(part * POINT - gap * 10) < POINT


def test_the_sums_that_are_shown_add_up():
    for reason in filter(lambda it: it.other, reasons()):
        why = coach_why.side_by_side(reason, True)
        *parts, total = [round(float(points) * 10) for _, points in coach_why.sums(why)]
        assert sum(parts) == total and why.titles[1] == f"Yours costs {total / 10}"


def test_the_sentence_is_about_the_largest_part_and_true_of_the_line_that_it_names():
    kinds = set()
    for reason in filter(lambda it: tenths(it.cost), reasons()):
        words, best, other = coach_reasons.gain(reason), reason.best, reason.other
        largest = max(("now", "bonus", "later"), key=lambda part: getattr(reason, part))
        if kept := re.search(r"keeps? (.*) open", words):
            line = NAMES.index(kept[1])
            assert largest != "now" and other.ends[line] > best.ends[line]
            assert largest == "later" or line < 6
        elif helps := re.match(r"The (.*) help you towards the bonus", words):
            line = NAMES.index(helps[1])
            assert largest == "bonus" and best.made[line] > other.made[line]
        elif (likely := words.removesuffix(" is more likely")) in NAMES:
            line = NAMES.index(likely)
            assert largest == "now" and best.made[line] > other.made[line]
        else:
            assert {"now": "more now", "bonus": "bonus", "later": "later"}[largest] in words
        kinds.add(re.sub("|".join(NAMES), "LINE", words))
    assert len(kinds) >= 7


def test_every_sentence_has_no_figure_can_be_said_and_fits_the_smallest_panel():
    for reason in reasons():
        why = coach_why.side_by_side(reason, False)
        assert not re.search(r"\d", why.gain)
        assert missing(" ".join([*coach_reasons.why(reason), coach_why.sums_said(why)])) == []
    forms = "It keeps %s open for the bonus.", "It is more likely to keep %s open."
    told = [forms[0] % name for name in NAMES[:6]] + [forms[1] % name for name in NAMES]
    told += [coach_why.side_by_side(reason, False).gain for reason in reasons()]
    assert max(len(wrap(coach_reasons.short(words), 25)) for words in told) == 2
