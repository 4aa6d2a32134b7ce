"""The retry that every face shows."""

import json

import pytest

from rollcall.coach.retry import FIRST_TRY, LATER_TRY, SHOWN, SKIPPED, Retry
from rollcall.coach.value_table import POINT
from rollcall.errors import IllegalMove
from rollcall.sheet.parsing import parse

TEXT = "S1P042517-30ABCDEFGHIJKLM"
STEPS = {
    "pass": lambda retry: retry.attempt("7", 0),
    "miss": lambda retry: retry.attempt("M", POINT),
    "show": Retry.show,
    "next": Retry.next,
    "hold": lambda retry: retry.toggle(1),
}


def after(steps, turns=(4, 0, 2)):
    retry = Retry(parse(TEXT), turns)
    for step in steps.split():
        STEPS[step](retry)
    return retry


def test_each_position_is_the_game_before_its_costly_move():
    retry, seen = after(""), []
    while not retry.over:
        seen.append((retry.number, retry.position.game.moves, retry.played))
        retry.next()
    assert seen == [(1, "30AB", "C"), (2, "", "3"), (3, "30", "A")]


@pytest.mark.parametrize(("points", "passes"), [(0, True), (0.24, True), (0.26, False)])
def test_a_move_passes_within_two_tenths_as_shown(points, passes):
    retry = after("")
    assert retry.attempt("M", int(points * POINT)) == passes
    assert (retry.outcome, retry.missed) == ((FIRST_TRY, "") if passes else ("", "M"))


@pytest.mark.parametrize(
    ("steps", "outcome", "right"),
    [
        ("pass", FIRST_TRY, 1),
        ("miss miss pass", LATER_TRY, 1),
        ("pass miss pass show", FIRST_TRY, 1),
        ("show pass", SHOWN, 0),
        ("miss show", SHOWN, 0),
        ("", SKIPPED, 0),
        ("miss", SKIPPED, 0),
    ],
)
def test_the_first_thing_to_settle_a_position_stands(steps, outcome, right):
    retry = after(steps + " next")
    assert (retry.count(outcome), retry.right, retry.left) == (1, right, 2)


def test_the_tally_takes_in_the_position_in_hand_once_it_is_settled():
    assert (after("miss").right, after("miss").left) == (0, 3)
    assert (after("miss pass").right, after("miss pass").left) == (1, 2)


def test_the_next_position_starts_afresh_and_the_game_is_untouched():
    retry = after("hold miss show next")
    assert (retry.position.game.holds, retry.missed, retry.outcome) == (0, "", "")
    assert retry.record.text() == TEXT


@pytest.mark.parametrize("steps", ["", "hold miss", "pass next hold show", "next next next"])
def test_it_is_rebuilt_from_plain_data(steps):
    def facts(retry):
        in_hand = None if retry.over else (retry.position.text(), retry.played)
        return in_hand, retry.number, retry.outcome, retry.missed, retry.right, retry.left

    retry = after(steps)
    rebuilt = Retry(parse(TEXT), *json.loads(json.dumps(retry.progress())))
    assert rebuilt.progress() == retry.progress()
    assert facts(rebuilt) == facts(retry)


def test_a_position_begins_with_the_dice_held_that_the_roll_before_kept():
    for retry in (after("", turns=(1,)), after("hold next", turns=(0, 1))):
        assert retry.position.game.holds == 3
    freed = after("hold", turns=(1,))
    freed.toggle(0)
    assert Retry(parse(TEXT), *freed.progress()).position.game.holds == 0


def test_no_die_is_held_after_the_last_roll():
    with pytest.raises(IllegalMove, match="no rolls left"):
        after("next next hold")


@pytest.mark.parametrize("step", STEPS)
def test_a_retry_that_is_over_takes_no_step(step):
    retry = after("", turns=())
    with pytest.raises(IllegalMove, match="the retry is over"):
        STEPS[step](retry)
    assert retry.over and (retry.right, retry.left) == (0, 0)
