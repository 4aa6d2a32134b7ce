"""Reviews: the sum, the costliest choices, par, and the quick way for many games."""

from itertools import islice

import pytest

from rollcall.coach import coach as driver
from rollcall.coach.advice import passes, whole
from rollcall.coach.review import Review
from rollcall.coach.value_table import POINT
from rollcall.sheet import Game, daily_table
from rollcall.sheet.record import Record
from rollcall_host import coaching
from tests.coach.games import AllSixes, advice_for, careless_game, played


@pytest.fixture(scope="module")
def reviewed():
    records = [careless_game(seed) for seed in range(20)]
    records += [careless_game(moves, give_up_after=moves) for moves in (0, 1, 2, 3, 10, 17)]
    records.append(played(AllSixes(), "0LuABCD00EFGHIJK1M"))
    return [(record, coaching.review(record)) for record in records]


def test_the_parts_add_up_to_the_score(reviewed):
    for record, review in reviewed:
        assert review.expected == 254
        assert review.expected + review.luck - review.lost == review.score == record.game.total
        costs = sum(choice.cost for choice in review.choices) / POINT
        assert review.lost - review.forfeited == pytest.approx(costs, abs=0.5)


def test_luck_is_what_the_rolls_did_to_the_expected_score(reviewed):
    for record, review in reviewed:
        if record.game.over:
            before, luck = 253.97 * POINT, 0
            for choice in review.choices:
                luck += choice.expected - before
                before = choice.expected - choice.cost
            assert review.luck == pytest.approx(luck / POINT, abs=0.54)


def test_each_choice_is_what_the_trainer_would_have_said(coach, reviewed):
    record, review = reviewed[0]
    game = Game(record.table)
    for move, choice in zip(record.game.moves, review.choices, strict=True):
        assert vars(choice) == vars(advice_for(coach, game).judge(move)) | {"turn": len(game.moves)}
        game.play(move)


def test_the_costliest_come_dearest_first(reviewed):
    for _, review in reviewed:
        costly = [choice for choice in review.choices if choice.cost >= POINT / 20]
        dearest = sorted(costly, key=lambda choice: -choice.cost)[:3]
        coaching.explain(review, dearest)
        for listed, choice in zip(review.costliest, dearest, strict=True):
            assert vars(listed) | {"reason": None} == vars(choice) | {"reason": None}
            for reason in (listed.reason, choice.reason):
                assert (reason.best.move, reason.other.move) == (choice.best, choice.move)
                assert (reason.dice, reason.cost) == (choice.dice, choice.cost)


def test_the_rounds_add_up_to_the_reviews_figures(reviewed):
    for record, review in reviewed:
        rounds = len({choice.round for choice in review.choices})
        assert len(review.luck_by_round) == len(review.lost_by_round) == rounds
        for round, lost in enumerate(review.lost_by_round):
            assert lost == sum(choice.cost for choice in review.choices if choice.round == round)
        assert whole(sum(review.lost_by_round)) + review.forfeited == review.lost
        if record.game.over:  # the figure also takes up the rounding of Expected and Lost
            assert sum(review.luck_by_round) / POINT == pytest.approx(review.luck, abs=0.54)


def test_the_moves_to_retry_are_those_over_a_fifth_of_a_point_dearest_first(reviewed):
    for record, review in reviewed:
        choices = review.choices
        costly = sorted((c for c in choices if c.cost >= POINT / 4), key=lambda c: -c.cost)
        assert review.to_retry == [choice.turn for choice in costly]
        for turn in review.to_retry:
            game, choice = record.before(turn).game, choices[turn]
            assert (game.dice, game.rolls_left) == (choice.dice, choice.rolls_left)
            assert (game.round, record.game.moves[turn]) == (choice.round, choice.move)


def test_a_second_try_passes_if_its_cost_is_shown_as_a_fifth_or_less():
    costs = (0, 0.2, 0.249, 0.251, 5)
    assert [passes(int(cost * POINT)) for cost in costs] == [True, True, True, False, False]


def test_par_is_the_coachs_own_game_and_shares_every_solve(reviewed, monkeypatch):
    record, review = reviewed[0]
    solves = []
    solve = driver.work_back
    monkeypatch.setattr(driver, "work_back", lambda *args: solves.append(1) or solve(*args))
    par = coaching.review(played(record.table, review.par_moves))
    assert (par.score, par.par, par.lost, par.costliest) == (review.par, review.par, 0, [])
    assert len(solves) == 13


def test_par_on_a_known_date_never_changes():
    """Players compare par across devices and releases."""
    review = coaching.review(played(daily_table(2026, 12, 25), "ABCDEFGHIJKLM"))
    assert (review.par, review.par_moves) == (231, "utJaaAeeIccF3bMjjCccBhpEknH7GnnK02L0gD")


def test_giving_up_loses_all_that_was_still_expected(coach):
    record = careless_game(1, give_up_after=7)
    review = coaching.review(record)
    expected = advice_for(coach, record.game).best.expected / POINT
    assert review.forfeited == round(expected) - record.game.total
    assert len(review.choices) == 7
    assert review.par == coaching.review(played(record.table, "ABCDEFGHIJKLM")).par


def test_progress_rises_and_an_abandoned_review_can_begin_again(coach, reviewed):
    record, expected = reviewed[0]
    review = Review(record)
    list(islice(review.work(coach), 700))
    assert not review.done
    progress = list(review.work(coach))
    assert progress == sorted(progress)
    assert progress[0] == 0 and 90 < progress[-1] < 100
    assert (review.done, review.lost, review.par) == (True, expected.lost, expected.par)


def test_a_game_in_progress_is_not_reviewed():
    record = Record(daily_table(2026, 12, 25))
    with pytest.raises(ValueError, match="ended"):
        Review(record)
    with pytest.raises(ValueError, match="ended"):
        coaching.points_lost([record])


def test_points_lost_in_bulk_are_those_of_the_reviews(reviewed):
    records, reviews = zip(*reviewed, strict=True)
    assert coaching.points_lost(records) == [review.lost for review in reviews]
    assert coaching.points_lost([]) == []
