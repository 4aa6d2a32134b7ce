"""How a rival chooses: what it sees, what it loses, and playing to win."""

import copy
import itertools
import random
from fractions import Fraction
from functools import cache

import pytest

from rollcall.bots import ranked_moves, rival_move
from rollcall.coach.reasons import CERTAIN
from rollcall.sheet import LINES, Game, IllegalMove, practice_table
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.variants import rules_named
from rollcall_host import coaching

LEVELS = ("beginner", "casual", "strong", "perfect")


def make(game, move):
    if move.line:
        game.score(move.line)
    else:
        game.hold(*move.holds)
        game.roll()


class Unrolled:
    """A table that is dealt as it is asked for, and notes every die that anyone has seen."""

    def __init__(self, seed):
        self.chance, self.seen = random.Random(seed), {}

    def face(self, *place):
        return self.seen.setdefault(place, self.chance.randint(1, 6))


@pytest.mark.parametrize("level", LEVELS)
def test_its_moves_do_not_depend_on_dice_that_are_not_yet_rolled(level):
    game = Game(Unrolled(level))
    while not game.over:
        seen = dict(game.table.seen)
        move = rival_move(game, level, 25)
        assert game.table.seen == seen
        for other in (None, practice_table("000001"), Unrolled(len(seen))):
            twin = copy.copy(game)
            twin.table = other
            assert vars(rival_move(twin, level, 25)) == vars(move)
        make(game, move)


@pytest.mark.parametrize("level, lost", list(zip(LEVELS, (50, 25, 10, 0), strict=True)))
def test_each_level_loses_about_what_it_should(level, lost):
    costs = []
    for code in range(25):
        game = Game(practice_table(f"{code:06}"))
        while not game.over:
            move = rival_move(game, level)
            assert vars(move) in [vars(each) for each in ranked_moves(game)]
            costs.append(move.cost)
            make(game, move)
    assert sum(costs) / 25 == pytest.approx(lost, rel=0.2)


def last_round(line, rules="rollcall", **filled):
    """Every other line holds 0, but for those given."""
    game = Game(practice_table("000000"), rules)
    game.sheet = [None if it == line else filled.get(it, 0) for it in game.rules.lines]
    game.round, game.upper = len(game.sheet) - 1, sum(filter(None, game.sheet[:6]))
    game.total = sum(filter(None, game.sheet))
    return game


def test_a_beginner_holds_nothing_that_no_open_line_wants():
    game = last_round("twos")
    for game.dice in itertools.product((2, 3, 6), repeat=5):
        move = rival_move(game, "beginner")
        assert {game.dice[die] for die in move.holds} <= {2}
        assert not move.line or set(game.dice) == {2}


def enumerated(game, need):
    """The chance after each move, from every ordered roll and the game's own scoring."""
    line = game.sheet.index(None)

    @cache
    def scored(dice):
        after = copy.copy(game)
        after.sheet, after.dice = game.sheet[:], dice
        after.score(game.rules.lines[line])
        return Fraction(after.total - game.total >= need)

    @cache
    def rolled(held, left):
        rolls = list(itertools.product(range(1, 7), repeat=5 - len(held)))
        return sum(best(tuple(sorted(held + roll)), left - 1) for roll in rolls) / len(rolls)

    @cache
    def best(dice, left):
        holds = {held for size in range(5) for held in itertools.combinations(dice, size)}
        return max([scored(dice)] + [rolled(held, left) for held in holds if left])

    def after(move):
        if move in SCORE_MOVES:
            return scored(game.dice)
        held = [face for die, face in enumerate(game.dice) if ROLL_MOVES.index(move) >> die & 1]
        return rolled(tuple(sorted(held)), game.rolls_left)

    return after


@pytest.mark.parametrize(
    "rules, line, need, filled",
    [
        ("rollcall", "chance", 27, {}),
        ("rollcall", "three_kind", 21, {}),
        ("rollcall", "fours", 40, {"sixes": 30, "fives": 25}),  # two, with the bonus
        ("rollcall", "large_run", 41, {"roll_call": 50}),  # only by an extra 100
        ("joker", "full_house", 25, {}),
        ("yatzy", "two_pairs", 18, {}),
    ],
)
def test_the_chance_of_a_win_is_that_of_an_enumeration(rules, line, need, filled):
    game, chance = last_round(line, rules, **filled), random.Random(need)
    aim, after = coaching.aim(game, need), enumerated(game, need)
    for _ in range(12):
        game.dice = tuple(chance.choices(range(1, 7), k=5))
        game.rolls_left = chance.randint(0, 2)
        moves = [SCORE_MOVES[rules_named(rules).lines.index(line)]]
        moves += ROLL_MOVES[:31] * bool(game.rolls_left)
        assert [Fraction(aim.chance(game, it), CERTAIN) for it in moves] == list(map(after, moves))
        for level in ("strong", "perfect") * (rules == "rollcall"):
            made = rival_move(game, level, need)
            mask = sum(1 << die for die in made.holds)
            assert after(moves[0] if made.line else ROLL_MOVES[mask]) == max(map(after, moves))


def test_only_the_best_two_levels_give_up_points_for_a_win():
    game = last_round("chance")
    game.dice, game.rolls_left = (5, 5, 6, 6, 6), 1
    assert [rival_move(game, level, 30).holds for level in LEVELS[2:]] == [(2, 3, 4)] * 2
    for level in LEVELS[:2]:
        assert vars(rival_move(game, level, 30)) == vars(rival_move(game, level))


@pytest.mark.parametrize("need", [-5, 0, 500])
def test_a_win_that_is_certain_or_hopeless_leaves_the_best_average(need):
    game = last_round("chance")
    assert rival_move(game, "perfect", need).cost == rival_move(game, "strong", need).cost == 0


def test_a_need_means_nothing_before_the_last_round():
    game = Game(practice_table("042517"))
    assert rival_move(game, "Perfect", 3).cost == 0


def test_what_a_rival_cannot_do_is_refused_with_the_cause():
    game = Game(practice_table("042517"))
    with pytest.raises(ValueError, match="no rival 'expert'; the levels are beginner, casual"):
        rival_move(game, "expert")
    with pytest.raises(ValueError, match="whole number"):
        rival_move(game, "strong", "30")
    with pytest.raises(ValueError, match="Yatzy"):
        rival_move(Game(game.table, "yatzy"), "strong")
    for line in LINES:
        game.score(line)
    with pytest.raises(IllegalMove, match="over"):
        rival_move(game, "strong")
