"""The values of moves, their order, and the way that a round is worked in slices."""

from itertools import islice

import pytest

from rollcall.coach.value_table import POINT
from rollcall.sheet import LINES, Game, daily_table
from rollcall.sheet.game import ROLL_MOVES
from tests.coach.games import CASES, AllSixes, advice_for, all_but, legal_moves, played, position


def held_faces(dice, holds):
    return "".join(sorted(str(face) for die, face in enumerate(dice) if holds >> die & 1))


def test_every_move_of_the_reference_positions_is_valued_within_a_tenth(coach):
    for case in CASES:
        advice = advice_for(coach, position(case["dice"], case["rolls_left"], **case["filled"]))
        options = advice.options()
        values = {
            LINES[o.line] if o.holds is None else held_faces(case["dice"], o.holds): o.expected
            for o in options
        }
        assert len(values) == len(options)
        assert {move: value / POINT for move, value in values.items()} == pytest.approx(
            case["scores"] | case["holds"], abs=0.1
        )
        assert list(values.values()) == sorted(values.values(), reverse=True)
        leaders = [option.move for option in (advice.best, advice.runner_up) if option]
        assert leaders == [option.move for option in options[:2]]


def test_the_last_round_agrees_with_working_by_hand(coach):
    # With one roll left, a die is worth 3.5 rolled; with two, (4 + 5 + 6 + 3 * 3.5) / 6 = 4.25.
    advice = advice_for(coach, position((1, 5, 4, 6, 2), 2, **all_but("chance")))
    assert advice.best.holds == 0b01010
    assert advice.best.expected / POINT == pytest.approx(11 + 3 * 4.25, abs=0.001)
    assert advice.cost("M") / POINT == pytest.approx(23.75 - 18, abs=0.001)


def test_of_equal_dice_the_leftmost_are_held_and_the_others_cost_nothing(coach):
    advice = advice_for(coach, position((2, 3, 3, 4, 5), 1, **all_but("large_run")))
    assert advice.best.holds == 0b11011
    assert advice.cost(ROLL_MOVES[0b11101]) == 0
    assert advice.runner_up.expected < advice.best.expected


def test_scoring_wins_a_tie_with_rolling(coach):
    advice = advice_for(coach, position((1, 2, 3, 4, 4), 2, **all_but("small_run")))
    assert advice.best.line == LINES.index("small_run")
    assert advice.runner_up.expected == advice.best.expected


def test_equal_holds_rank_by_number_of_dice_and_then_lowest_faces(coach):
    dice = (6, 5, 3, 2, 1)
    options = advice_for(coach, position(dice, 1, **all_but("roll_call"))).options()[:6]
    assert len({option.expected for option in options}) == 1
    assert [held_faces(dice, option.holds) for option in options] == ["1", "2", "3", "5", "6", ""]


def test_the_only_move_has_no_runner_up(coach):
    advice = advice_for(coach, position((1, 2, 3, 4, 4), 0, **all_but("fours")))
    assert (advice.best.expected, advice.runner_up) == ((5 + 8) * POINT, None)


def test_the_bonus_and_the_extra_are_counted_once(coach):
    game = played(AllSixes(), "LABCDEFGHIJK").game
    expected = advice_for(coach, game).best.expected
    game.score("chance")
    assert expected == game.total * POINT
    upper = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15}
    advice = advice_for(coach, position((6, 6, 6, 1, 2), 0, **all_but("sixes") | upper))
    assert advice.best.expected == (63 + 35 + 5) * POINT


def test_advice_outlasts_the_move_and_refuses_what_the_rules_do(coach):
    game = played(daily_table(2026, 12, 25), "A").game
    advice, moves, dice = advice_for(coach, game), legal_moves(game), game.dice
    game.play("0")
    assert min(map(advice.cost, moves)) == 0
    choice = advice.judge("0")
    assert (choice.round, choice.rolls_left, choice.dice) == (1, 2, dice)
    assert (choice.cost, choice.best) == (advice.cost("0"), advice.best.move)
    for move in ("A", "v", "", "01", "?"):
        with pytest.raises(ValueError, match="not a move"):
            advice.cost(move)
    game.play("0")
    with pytest.raises(ValueError, match="not a move"):
        coach.advise(game).cost("0")


def test_a_round_is_solved_once(coach):
    game = Game(daily_table(2026, 12, 25))
    assert list(coach.solve(game))
    game.roll()
    assert coach.ready(game)
    assert not list(coach.solve(game))
    game.score("chance")
    with pytest.raises(ValueError, match="not solved"):
        coach.advise(game)


def test_solving_can_be_abandoned_at_any_step(coach):
    game, other = position((1, 2, 2, 4, 6), 2), position((1, 2, 2, 4, 6), 2, sixes=18)
    steps = len(list(coach.solve(other)))
    expected = advice_for(coach, game).best.expected
    for count in range(1, steps + 1):
        list(islice(coach.solve(other), count))
        assert not coach.ready(other)
        assert advice_for(coach, game).best.expected == expected


def test_a_finished_game_has_nothing_to_solve(coach):
    game = played(daily_table(2026, 12, 25), "ABCDEFGHIJKLM").game
    assert not list(coach.solve(game))
    with pytest.raises(ValueError, match="over"):
        coach.advise(game)
