"""The coach's chances, beside an enumeration and simulated play that ask only for its moves."""

import copy
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import islice, product
from math import sqrt

import pytest

from rollcall.coach.adviser import finish
from rollcall.coach.reasons import CERTAIN, Reasons
from rollcall.coach.value_table import POINT
from rollcall_host import coaching
from tests.coach.games import advice_for, careless_game, late_game, position

ALL = "ones twos threes fours fives sixes pair two_pairs three_kind four_kind full_house"
ALL += " small_run large_run roll_call chance"
SHEETS = {
    "new": ("rollcall", ALL, {}),
    "extra": ("rollcall", "fours sixes four_kind full_house large_run", {"roll_call": 50}),
    "bonus close": ("rollcall", "ones threes roll_call chance", {"sixes": 30, "fives": 25}),
    "last round": ("rollcall", "full_house", {}),
    "last round, extra": ("rollcall", "large_run", {"roll_call": 50}),
    "ties": ("rollcall", "small_run large_run roll_call", {}),
    "joker": ("joker", "twos sixes full_house large_run chance", {"roll_call": 50}),
    "joker, zero": ("joker", "ones small_run three_kind", {}),
    "yatzy": ("yatzy", ALL, {}),
    "yatzy, late": ("yatzy", "fours pair two_pairs full_house", {"sixes": 24, "fives": 20}),
}
DICE = [(4, 5, 5, 3, 2), (6, 6, 1, 6, 6), (2, 2, 2, 2, 2)]


def sheet(name):
    rules, open_lines, filled = SHEETS[name]
    return late_game(rules, open_lines.split(), **filled)


def at(game, dice, rolls_left):
    game = copy.copy(game)
    game.sheet, game.dice, game.rolls_left = game.sheet[:], tuple(dice), rolls_left
    return game


def scored(game, dice, line):
    """What the engine pays, with any extra and without the bonus."""
    after = at(game, dice, 0)
    after.score(game.rules.lines[line])
    return after.total - game.total - (after.bonus - game.bonus)


def held(dice, option):
    return tuple(face for die, face in enumerate(dice) if option.holds >> die & 1)


@cache
def falls(many):
    """Every ordered fall of so many dice, counted by its faces."""
    return Counter(tuple(sorted(fall)) for fall in product(range(1, 7), repeat=many))


class BestPlay:
    def __init__(self, game):
        self.game, coach = game, coaching._adviser_for(coaching._rules_of(game)).coach
        list(coach.solve(game))
        self.advice = cache(lambda dice, left: coach.advise(at(game, dice, left)))
        self.after_roll, self.after_hold = cache(self._after_roll), cache(self._after_hold)

    def after(self, dice, rolls_left, option):
        """The chance of each line and payment."""
        if option.line is not None:
            return {(option.line, scored(self.game, dice, option.line)): Fraction(1)}
        return self.after_hold(tuple(sorted(held(dice, option))), rolls_left)

    def _after_roll(self, dice, rolls_left):
        return self.after(dice, rolls_left, self.advice(dice, rolls_left).best)

    def _after_hold(self, faces, rolls_left):
        ends, many = Counter(), 5 - len(faces)
        for fall, ways in falls(many).items():
            for end, chance in self.after_roll(tuple(sorted(faces + fall)), rolls_left - 1).items():
                ends[end] += chance * Fraction(ways, 6**many)
        return ends

    def play(self, dice, rolls_left, option, luck):
        """The line that one round ends in, with dice that stay in their places."""
        while option.line is None:
            keep = option.holds
            dice = tuple(f if keep >> d & 1 else luck.randint(1, 6) for d, f in enumerate(dice))
            rolls_left -= 1
            option = self.advice(dice, rolls_left).best
        return option.line


@pytest.mark.parametrize("name", SHEETS)
def test_every_chance_is_exactly_that_of_an_enumeration(name):
    game = sheet(name)
    best_play, lines = BestPlay(game), range(len(game.sheet))
    for dice, rolls_left in product(DICE, (1, 2)):
        outlooks = coaching.outlooks(at(game, dice, rolls_left))
        for option in best_play.advice(dice, rolls_left).options():
            ends, made = [0] * len(lines), [0] * (len(lines) + 1)
            mean = 0
            for (line, paid), chance in best_play.after(dice, rolls_left, option).items():
                ends[line] += chance * CERTAIN
                made[-1 if paid >= 100 else line] += chance * CERTAIN * bool(paid)
                mean += chance * paid
            outlook = outlooks[option.move]
            assert (outlook.ends, outlook.made) == (ends, made)
            assert outlook.now == int(mean * POINT)


@pytest.mark.parametrize("name", ["new", "extra", "joker", "yatzy"])
def test_simulated_rounds_agree_within_four_standard_errors(name):
    game, luck, rounds, dice = sheet(name), random.Random(15), 3000, (3, 6, 4, 6, 2)
    best_play, outlooks = BestPlay(game), coaching.outlooks(at(game, dice, 2))
    for option in best_play.advice(dice, 2).options()[:2]:
        seen = Counter(best_play.play(dice, 2, option, luck) for _ in range(rounds))
        for line, ends in enumerate(outlooks[option.move].ends):
            chance = ends / CERTAIN
            assert abs(seen[line] - rounds * chance) <= 4 * sqrt(rounds * chance * (1 - chance))


@pytest.mark.parametrize("name", SHEETS)
def test_the_parts_add_up_and_a_settled_bonus_has_none(name):
    game = at(sheet(name), DICE[0], 2)
    in_reach = game.upper + sum(5 * n + 5 for n in range(6) if game.sheet[n] is None) >= 63
    advice, bonuses = coaching.advise(game), []
    for option in advice.options()[1:]:
        reason = coaching.reason(game, option.move)
        assert reason.now + reason.bonus + reason.later == reason.cost == advice.cost(option.move)
        bonuses.append(abs(reason.bonus) / POINT)
    assert 0.5 < max(bonuses) <= game.rules.bonus if in_reach else max(bonuses) < 0.001


def test_a_bonus_that_is_won_has_no_part():
    game = position(DICE[0], 2, sixes=30, fives=25, fours=12)
    for option in coaching.advise(game).options():
        assert abs(coaching.reason(game, option.move).bonus) < 0.001 * POINT


def test_the_parts_of_a_choice_that_can_be_worked_out_by_hand():
    """Three fours win the bonus for certain. Fours, left for last, win it with two or more."""
    filled = {"sixes": 30, "fives": 25}
    game = at(late_game("rollcall", ("fours", "chance"), **filled), (4, 4, 4, 6, 6), 0)
    reason, miss = coaching.reason(game), (5 / 6) ** 3
    misses_bonus = miss**5 + 5 * (1 - miss) * miss**4  # 55 needs two fours
    assert (reason.best.move, reason.other.move, reason.now) == ("D", "M", -12 * POINT)
    assert reason.later / POINT == pytest.approx(70 / 3 - 20 * (1 - miss), abs=0.1)
    assert reason.bonus / POINT == pytest.approx(35 * misses_bonus, abs=0.1)


def test_one_reasons_serves_a_whole_game_even_if_its_work_is_dropped(coach):
    record, reasons = careless_game(3), Reasons(coach)
    for turn, move in enumerate(record.game.moves):
        game = record.before(turn).game
        advice = advice_for(coach, game)
        list(islice(reasons.work(game, advice, move), turn))
        reason = finish(reasons.work(game, advice, move))
        fresh = coaching.reason(game, move)
        assert vars(reason.best) == vars(fresh.best)
        assert (reason.now, reason.bonus, reason.later) == (fresh.now, fresh.bonus, fresh.later)
