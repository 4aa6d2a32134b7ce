"""Driving the coach a step at a time, through a game in progress and through one that has ended."""

import io
from itertools import islice

import pytest

from rollcall.coach import reviewing
from rollcall.coach.adviser import Adviser, finish
from rollcall.coach.coach import Coach
from rollcall.coach.reasons import Reasons
from rollcall.coach.review import Review
from rollcall.coach.value_table import BadValueTable
from tests.coach.games import advice_for, careless_game

RECORD = careless_game(3)
EARLY, LATE = RECORD.before(0).game, RECORD.before(len(RECORD.game.moves) - 1).game


@pytest.fixture
def adviser(shipped):
    """With a coach of its own, beside the `coach` that gives the answers to expect."""
    return Adviser(Coach(io.BytesIO(shipped)))


def values(advice):
    return [(option.move, option.expected) for option in advice.options()]


def test_advice_goes_on_from_where_thinking_had_got_to(adviser, coach):
    steps = len(list(coach.solve(EARLY)))
    assert all(adviser.think(EARLY) for _ in range(3))
    list(islice(adviser.advice(EARLY), 2))
    assert len(list(adviser.advice(EARLY))) == steps - 5
    assert not adviser.think(EARLY)
    assert values(finish(adviser.advice(EARLY))) == values(coach.advise(EARLY))


def test_a_part_solved_round_is_dropped_when_the_game_moves_on(adviser, coach):
    game = RECORD.before(0).game
    assert adviser.think(game)
    game.play("M")
    assert values(finish(adviser.advice(game))) == values(advice_for(coach, game))


def test_a_review_does_not_spoil_a_part_solved_round(adviser, coach):
    for _ in range(len(list(coach.solve(EARLY))) - 1):
        adviser.think(EARLY)
    finish(reviewing.to_retry(adviser, Review(RECORD)))
    assert values(finish(adviser.advice(EARLY))) == values(coach.advise(EARLY))


@pytest.mark.parametrize("move", ["", "L"])
def test_a_reason_needs_no_thinking_first(adviser, coach, move):
    advice = advice_for(coach, EARLY)
    expected = finish(Reasons(coach).work(EARLY, advice, move))
    reason = finish(adviser.reason(EARLY, move))
    assert reason.other.move == (move or advice.runner_up.move)
    assert (vars(reason.best), vars(reason.other)) == (vars(expected.best), vars(expected.other))


def test_an_ended_game_has_no_advice(adviser):
    assert not adviser.think(RECORD.game)
    with pytest.raises(ValueError, match="the game is over"):
        finish(adviser.advice(RECORD.game))


def test_a_damaged_table_is_reported_each_time(shipped):
    file = io.BytesIO(shipped)
    adviser = Adviser(Coach(file))
    file.seek(0)
    file.write(bytes(len(shipped)))
    for _ in range(2):
        with pytest.raises(BadValueTable):
            finish(adviser.advice(LATE))


def test_a_full_review_has_reasons_and_its_percentage_never_falls(adviser):
    review = Review(RECORD)
    percentages = list(reviewing.in_full(adviser, review))
    assert percentages == sorted(percentages) and (percentages[0], percentages[-1]) == (0, 99)
    assert review.done and review.par and len(review.costliest) == 3
    assert all(choice.reason.cost == choice.cost for choice in review.costliest)


def test_the_turns_to_retry_take_less_work_than_a_review(adviser):
    full, brief = Review(RECORD), Review(RECORD)
    finish(reviewing.in_full(adviser, full))
    assert finish(reviewing.to_retry(adviser, brief)) == full.to_retry != []
    assert not (brief.par or brief.costliest[0].reason)
