"""The verdict: a grade, a mark for each round, and luck in words."""

import pytest

from rollcall.coach.grading import Graded, grade, graded
from rollcall.play.sheet_standings import is_milestone
from rollcall.sheet.parsing import parse
from rollcall.words import verdict
from rollcall_host import coaching
from tests.presses import best_moves
from tools.voice.vocabulary import missing

CARELESS = "S1D20261225-1oDaaEeeIccF33BjjCccAhpGknH77McdL66JccK"


def test_the_grade_is_the_nearest_level_and_only_no_loss_is_perfect():
    edges = [grade(lost) for lost in (0, 1, 17, 18, 37, 38, 250)]
    assert edges == ["Perfect", "Strong", "Strong", "Casual", "Casual", "Beginner", "Beginner"]


@pytest.mark.parametrize("day", range(1, 4))
def test_the_coach_s_own_game_is_perfect_whatever_the_dice(day):
    found = graded(coaching.review(parse(f"S1D2027010{day}-" + best_moves((2027, 1, day)))))
    assert (found.marks, found.turns, found.round) == ((0,) * 13, (), 0)
    assert verdict.in_brief(found).startswith("Perfect play. Choices cost nothing. ")


def test_a_careless_game_has_its_rounds_marked():
    found = graded(coaching.review(parse(CARELESS)))
    assert found.marks == (1, 2, 0, 0, 0, 0, 2, 0, 0, 1, 2, 2, 2)
    told = "Beginner play. Choices cost 66. Unlucky dice: 38 below average."
    assert verdict.in_brief(found) == told
    assert verdict.costliest(found) == "Your costliest move was in round 2"


def test_luck_is_named_beyond_ten_points_and_all_of_it_can_be_said():
    found = [
        Graded((), lost, luck, 0, ()) for lost, luck in ((0, -11), (9, -10), (20, 10), (50, 11))
    ]
    assert [verdict.luck(each) for each in found] == [
        *("Unlucky dice: 11 below average", "Average luck"),
        *("Average luck", "Lucky dice: 11 above average"),
    ]
    assert [missing(verdict.in_brief(each, False)) for each in found] == [[]] * 4


def test_the_milestones_of_a_streak():
    assert list(filter(is_milestone, range(401))) == [3, 7, 14, 30, 50, 100, 200, 300, 365, 400]
