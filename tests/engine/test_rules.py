import itertools
import random

import pytest

from rollcall.sheet import LINES, Game, IllegalMove, daily_table, points
from rollcall.sheet.table import practice_table
from tests.engine import reference
from tests.games import Rigged

FIVE_SIXES = "66666"


def state(game):
    return game.dice, game.held, game.rolls_left, game.total, game.over, game.sheet[:], game.moves


def after(rounds):
    """The game after scoring each (dice, line) as first rolled."""
    game = Game(Rigged(*[dice for dice, _ in rounds]))
    for _, line in rounds:
        game.score(line)
    return game


def test_every_roll_in_every_line_pays_what_the_rules_say():
    for dice in itertools.product(range(1, 7), repeat=5):
        assert [points(line, dice) for line in LINES] == [
            reference.pays(line, dice) for line in LINES
        ], dice


@pytest.mark.parametrize(
    ("line", "dice", "pays"),
    [
        ("small_run", (1, 2, 3, 3, 4), 30),
        ("small_run", (2, 3, 4, 5, 6), 30),
        ("three_kind", (3, 3, 3, 4, 5), 18),
        ("full_house", (4, 4, 4, 4, 4), 0),
        ("large_run", (4, 4, 4, 4, 4), 0),
    ],
)
def test_rolls_that_scorers_get_wrong(line, dice, pays):
    assert points(line, dice) == pays


@pytest.mark.parametrize(
    ("line", "dice", "cause"),
    [
        ("pairs", (1, 1, 1, 1, 1), "no line 'pairs'"),
        ("ones", (1, 1, 1, 1), "five faces"),
        ("ones", (0, 1, 1, 1, 1), "from 1 to 6"),
        ("ones", (7, 1, 1, 1, 1), "from 1 to 6"),
        ("ones", "11111", "five faces"),
    ],
)
def test_points_names_what_is_wrong(line, dice, cause):
    with pytest.raises(ValueError, match=cause):
        points(line, dice)


@pytest.mark.parametrize(("ones", "total"), [("11123", 63 + 35), ("11223", 62)])
def test_the_bonus_is_paid_at_exactly_63(ones, total):
    rounds = [(str(face) * 3 + "11", LINES[face - 1]) for face in range(2, 7)]
    assert after([*rounds, (ones, "ones")]).total == total


def test_the_bonus_is_paid_at_once_and_only_once():
    rounds = [("66661", "sixes"), ("55551", "fives"), ("44441", "fours"), ("31111", "threes")]
    assert after(rounds).total == 63 + 35
    assert after([*rounds, ("22111", "twos")]).total == 67 + 35


def test_the_extra_repeats_even_in_lines_that_pay_nothing():
    lines = ("roll_call", "full_house", "large_run", "ones")
    game = after([(FIVE_SIXES, line) for line in lines])
    assert game.total == 350
    assert [game.sheet[LINES.index(line)] for line in lines] == [50, 0, 0, 0]


def test_no_extra_while_roll_call_is_open_or_holds_nothing():
    assert after([(FIVE_SIXES, "chance"), (FIVE_SIXES, "roll_call")]).total == 80
    assert after([("12346", "roll_call"), (FIVE_SIXES, "chance")]).total == 30


def test_no_extra_for_five_alike_that_are_rolled_away():
    game = Game(Rigged(FIVE_SIXES, FIVE_SIXES + " 12346"))
    game.score("roll_call")
    game.roll()
    game.score("chance")
    assert game.total == 50 + 16


def test_the_highest_game_is_1480():
    rounds = [(str(face) * 5, LINES[face - 1]) for face in range(1, 7)]
    rounds += [(FIVE_SIXES, line) for line in LINES[6:] if line != "roll_call"]
    assert after([(FIVE_SIXES, "roll_call"), *rounds]).total == 1480


def test_holds_carry_over_can_be_released_and_clear_with_the_round():
    game = Game(Rigged("12345 66666 11111", "54321"))
    game.toggle(0)
    game.toggle(3)
    game.roll()
    assert (game.dice, game.held) == ((1, 6, 6, 4, 6), (True, False, False, True, False))
    game.toggle(3)
    game.toggle(4)
    game.roll()
    assert (game.dice, game.rolls_left) == ((1, 1, 1, 1, 6), 0)
    game.score("ones")
    assert (game.dice, game.held, game.rolls_left) == ((5, 4, 3, 2, 1), (False,) * 5, 2)


@pytest.mark.parametrize(
    ("moves", "holds", "move", "reason"),
    [
        ("00", 0, Game.roll, "no rolls left"),
        ("", 31, Game.roll, "all dice held"),
        ("", 3, lambda game: game.play("v"), "all dice held"),
        ("M", 1, lambda game: game.score("chance"), "Chance already holds"),
        ("", 0, lambda game: game.score("Chance"), "no line 'Chance'"),
        ("", 0, lambda game: game.toggle(5), "no die 5"),
        ("", 0, lambda game: game.toggle(-1), "no die -1"),
        ("", 0, lambda game: game.play(""), "not a move"),
        ("ABCDEFGHIJKLM", 0, Game.roll, "over"),
        ("ABCDEFGHIJKLM", 0, lambda game: game.toggle(0), "over"),
        ("ABCDEFGHIJKLM", 0, lambda game: game.score("ones"), "over"),
    ],
)
def test_an_illegal_move_gives_its_reason_and_changes_nothing(moves, holds, move, reason):
    game = Game(daily_table(2026, 12, 25))
    for earlier in moves:
        game.play(earlier)
    game.holds = holds
    before = state(game)
    with pytest.raises(IllegalMove, match=reason):
        move(game)
    assert state(game) == before


@pytest.mark.parametrize("seed", range(4))
def test_random_games_follow_the_table_and_add_up(seed):
    chance = random.Random(seed)
    for _ in range(100):
        # Tables of few faces make the bonus and the extra common.
        rolls = ["".join(chance.choices("5666666", k=5)) for _ in range(39)]
        lucky = Rigged(*[" ".join(rolls[at : at + 3]) for at in range(0, 39, 3)])
        table = chance.choice((lucky, practice_table(f"{chance.randrange(10**6):06}")))
        game, scored = Game(table), []
        for round, line in enumerate(chance.sample(LINES, 13)):
            assert not game.over
            dice = [table.face(round, 0, die) for die in range(5)]
            for roll in range(1, chance.randint(1, 3)):
                wanted = chance.sample(range(5), chance.randint(0, 4))
                for die in range(5):
                    if game.held[die] != (die in wanted):
                        game.toggle(die)
                    dice[die] = dice[die] if die in wanted else table.face(round, roll, die)
                game.roll()
                assert game.rolls_left == 2 - roll
            assert game.dice == tuple(dice)
            game.score(line)
            scored.append((line, dice))
            assert game.total == reference.total(scored)
        assert game.over


@pytest.mark.parametrize("bad", [0, 7, -1, 2.0, "3", None])
def test_a_table_with_an_impossible_face_is_refused_and_the_game_stays_whole(bad):
    class Table:
        def __init__(self, *sound):
            self.sound = sound

        def face(self, round, roll, die):
            return 3 if (round, roll) in self.sound or die < 4 else bad

    with pytest.raises(ValueError, match="faces run from 1 to 6"):
        Game(Table())
    game = Game(Table((0, 0)))
    for move in (game.roll, lambda: game.score("chance")):
        with pytest.raises(ValueError, match="faces run from 1 to 6"):
            move()
    assert (game.dice, game.moves, game.total, game.rolls_left) == ((3,) * 5, "", 0, 2)
