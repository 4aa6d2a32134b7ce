"""The coach under each set of rules, beside a plain search that uses only the engine's Game."""

import copy
import random
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from rollcall.coach.value_table import POINT
from rollcall.sheet import Game
from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.record import Record
from rollcall.sheet.table import practice_table
from rollcall.sheet.variants import rules_named
from rollcall.words import coach as narration
from rollcall.words import coach_reasons
from rollcall.words import coach_review as review_narration
from rollcall.words.coach_why import side_by_side
from rollcall_host import coaching
from rollcall_host.line_names import find_line, line_to_fill
from rollcall_host.solver import hands, states
from tests.coach.games import AllSixes, late_game, legal_moves

OTHERS = RULE_KEYS[1:]
FALLS = [Counter(tuple(sorted(f)) for f in product(range(1, 7), repeat=n)) for n in range(6)]


class Search:
    """The points to come in one round and those after it, by trying every move on every roll."""

    def __init__(self, game):
        self.game, self.later = game, {}
        self.best, self.hold = cache(self._best), cache(self._hold)

    def scores(self, dice):
        game = copy.copy(self.game)
        game.dice, worth = dice, {}
        for line in game.choices():
            after = copy.copy(game)
            after.sheet = game.sheet[:]
            after.score(game.rules.lines[line])
            sheet = tuple(after.sheet)
            if sheet not in self.later:
                self.later[sheet] = 0 if after.over else Search(after).hold((), 3)
            worth[line] = after.total - game.total + self.later[sheet]
        return worth

    def _best(self, dice, rolls_left):
        if not rolls_left:
            return max(self.scores(dice).values())
        holds = {held for size in range(5) for held in combinations(dice, size)}
        return max(self.best(dice, 0), *(self.hold(held, rolls_left) for held in holds))

    def _hold(self, held, rolls_left):
        falls = FALLS[5 - len(held)].items()
        total = sum(n * self.best(tuple(sorted(held + f)), rolls_left - 1) for f, n in falls)
        return total / 6 ** (5 - len(held))


@pytest.mark.parametrize(
    ("rules", "open_lines", "filled"),
    [
        ("rollcall", ("fours", "large_run"), {"roll_call": 50, "fives": 25, "sixes": 30}),
        ("joker", ("fours", "large_run"), {"roll_call": 50, "fives": 25, "sixes": 30}),
        ("joker", ("ones", "full_house"), {"roll_call": 0}),
        ("joker", ("twos", "threes"), {"roll_call": 50}),
        ("joker", ("small_run", "roll_call"), {}),
        ("yatzy", ("fours", "two_pairs"), {"roll_call": 50, "fives": 25, "sixes": 30}),
        ("yatzy", ("large_run", "roll_call"), {}),
    ],
)
def test_the_last_two_rounds_match_a_plain_search(rules, open_lines, filled):
    game = late_game(rules, open_lines, **filled)
    search, error = Search(game), 0.1 if rules == "rollcall" else 0.001
    to_come = coaching.expected(game) / POINT - game.total
    assert to_come == pytest.approx(search.hold((), 3), abs=error)
    for dice, left in product([(4,) * 5, (6,) * 5, (5, 2, 4, 2, 3)], range(3)):
        game.dice, game.rolls_left = dice, left
        wanted = search.scores(dice)
        for size in range(5 if left else 0):
            wanted |= {held: search.hold(held, left) for held in combinations(sorted(dice), size)}
        found = {}
        for option in coaching.advise(game).options():
            held = tuple(sorted(f for die, f in enumerate(dice) if (option.holds or 0) >> die & 1))
            found[held if option.line is None else option.line] = (
                option.expected / POINT - game.total
            )
        assert found == pytest.approx(wanted, abs=error)


@pytest.mark.parametrize("key", RULE_KEYS)
def test_the_rules_keep_to_what_the_solver_takes_as_given(key):
    rules, space, chance = rules_named(key), states.space_of(key), random.Random(1)
    for _ in range(40):
        sheet = [chance.choice((None, 0, 0)) for _ in rules.lines]
        for roll in hands.ROLLS:
            paid, offers = rules.paid(roll), rules.offers(roll, sheet)
            assert list(paid[:6]) == [face * roll.count(face) for face in hands.FACES]
            if offers != paid:
                assert space.has_jokers and len(set(roll)) == 1
                assert {o for o in enumerate(offers) if o[1] is not None} <= set(space.outcomes)


@pytest.mark.parametrize("rules", OTHERS)
def test_a_game_played_by_the_advice_loses_nothing_and_makes_par(rules):
    for code in ("000001", "000002"):
        record = Record(practice_table(code), rules)
        while not record.game.over:
            record.game.play(coaching.advise(record.game).best.move)
        review = coaching.review(record)
        assert (review.lost, review.costliest, review.par_moves) == (0, [], record.game.moves)
        assert review.expected == {"joker": 255, "yatzy": 248}[rules]
        assert review.expected + review.luck == review.score == review.par == record.game.total


def test_careless_games_add_up_and_lose_as_much_in_bulk():
    chance, records = random.Random(2), []
    for table, rules in product([AllSixes(), practice_table("000003")] * 2, RULE_KEYS):
        record = Record(practice_table("000000"), rules)
        record.table, record.game = table, Game(table, rules)
        stop = chance.choice((9, None, None))
        while not record.game.over and len(record.game.moves) != stop:
            record.game.play(chance.choice(legal_moves(record.game)))
        record.given_up = not record.game.over
        records.append(record)
    reviews = [coaching.review(record) for record in records]
    assert coaching.points_lost(records) == [review.lost for review in reviews]
    for record, review in zip(records, reviews, strict=True):
        assert review.lost > 0
        assert review.expected + review.luck - review.lost == record.game.total
        game = Game(record.table, record.game.rules)
        for choice in review.choices:
            game.play(choice.move)
            if choice.move in SCORE_MOVES:
                line = SCORE_MOVES.index(choice.move)
                scored = f"You score {game.sheet[line]} in {game.rules.names[line]}."
                assert scored in review_narration.mistake(choice)


def test_the_words_give_a_jokers_full_payment_even_after_the_move():
    game = late_game("joker", ("ones", "small_run", "large_run"), roll_call=50)
    advice, reason = coaching.advise(game), coaching.reason(game)
    with pytest.raises(ValueError, match="not a move"):
        advice.judge("A")
    assert narration.move_words(game.dice, "J", game=game) == "score 30 in Small run"
    game.play("J")
    assert coach_reasons.hint(reason) == (
        "Score 40 in Large run. It scores more now. Small run costs 17.4."
    )
    assert coach_reasons.hint(reason, terse=True) == "40 in Large run."
    choice = advice.judge("J")
    assert narration.remark(choice).endswith("Best: score 40 in Large run.")
    assert side_by_side(reason, False).words == ["Score 40 in Large run", "Score 30 in Small run"]


def test_yatzys_lines_are_known_by_their_usual_names():
    rules = rules_named("yatzy")
    names = {"one pair": "pair", "2 pairs": "two_pairs", "Yatzy": "roll_call", "2": "twos"}
    names |= {"large straight": "large_run"} | {line: line for line in rules.lines}
    sheet = [None] * len(rules.lines)
    for name, line in names.items():
        assert find_line(name, rules) == line_to_fill(name, sheet, rules) == rules.lines.index(line)
    for name, either in (("two", "Twos or Two pairs"), ("straight", "Small run or Large run")):
        with pytest.raises(ValueError, match=either):
            line_to_fill(name, sheet, rules)
