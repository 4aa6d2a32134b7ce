import random
import re
from collections import Counter

import pytest

from rollcall.coach import habits
from rollcall.coach.value_table import POINT
from rollcall.history import habit_games
from rollcall.sheet.game import SCORE_MOVES
from rollcall.sheet.lines import CHANCE
from rollcall.sheet.parsing import parse
from rollcall.words.habits import HABITS
from rollcall_host import coaching
from rollcall_host.archive import open_archive, recent
from rollcall_host.archive.lessons import lesson_of
from tests.archive import bots
from tests.archive.fakes import daily, practice
from tests.archive.household import Household, SharedHandheld
from tests.archive.test_report import page


def looked_at(pc):
    with open_archive(pc.folder) as db:
        return recent.recent(db, "me").for_habits


@pytest.mark.parametrize(
    "bot, habit",
    [
        (bots.never_rolls_twice, habits.STOPS_EARLY),
        (bots.always_rolls, habits.ROLLS_ON),
        (bots.spends_chance, habits.SPENDS_CHANCE),
        (bots.keeps_chance_for_last, habits.HOARDS_CHANCE),
        (bots.zeroes_the_worst_line, habits.WRONG_ZERO),
        (bots.never_takes_a_zero, habits.FEARS_ZERO),
        (bots.scores_alike_below, habits.NEGLECTS_BONUS),
        (bots.fills_the_easier_line, habits.EASY_LINE_FIRST),
        (bots.holds_a_spare_die, habits.SPARE_DICE),
        (bots.holds_two_pairs, habits.TWO_PAIRS),
        (bots.never_draws_to_a_run, habits.BREAKS_RUNS),
        (bots.always_draws_to_a_run, habits.CHASES_RUNS),
    ],
)
def test_a_planted_habit_is_named_first(pc, bot, habit):
    pc.pull([bots.logged(bot, code) for code in range(12)])
    games = looked_at(pc)
    first = recent.costliest_habits(games)[0].finding
    assert first.habit == habit
    assert first.cost / POINT > 0.5 * sum(lesson.lost for _, lesson in games)


def test_a_perfect_player_is_told_of_none(pc):
    pc.pull([bots.logged(bots.perfect, code) for code in range(12)])
    html = page(pc)
    assert "No habit is costing you points" in html and html.count("No costly moves") == 12
    assert not [told for told in HABITS.values() if told.title in html]


def test_a_habit_has_its_figures_and_its_costliest_position(pc):
    games = [bots.logged(bots.spends_chance, code) for code in range(6)]
    games.append(bots.logged(bots.perfect, 9))
    costs = {
        (choice.cost, number, choice.round + 1)
        for number, (_, _, text) in enumerate(games, 1)
        for review in [coaching.review(parse(text))]
        for choice in review.choices
        if choice.turn in review.to_retry
    }
    pc.pull(games)
    html, (_, number, round) = page(pc), max(costs)
    assert f"<b>{sum(cost for cost, _, _ in costs) / POINT / 7:.1f} points a game.</b>" in html
    assert f"{len(costs)} times, in {len(costs)} of 7 games" in html
    assert f'<a href="#game-{number}">Game {number}</a>, round {round},' in html
    assert f"id=game-{number}>" in html and HABITS[habits.SPENDS_CHANCE].advice in html


def test_only_the_latest_counted_games_alone_under_roll_calls_rules_show_habits(pc, monkeypatch):
    monkeypatch.setattr(habit_games, "MOST", 2)
    left_out = [practice(4, flags="a"), daily("2026-03-01", rounds=5)]
    pc.pull([practice(1), practice(2), practice(3), *left_out, daily("2026-03-01", flags="r")])
    home = Household("", "Ann")
    home.practice("me", "yatzy")
    home.party("me", "Ann")
    pc.pull(SharedHandheld(home, "bb"))
    assert [game.number for game, _ in looked_at(pc)] == [3, 2]
    assert page(pc).count("<details class=game>") == 8


def test_a_short_report_has_the_same_habits_and_links_only_to_games_that_it_lists(pc):
    pc.pull([*(bots.logged(bots.spends_chance, it) for it in (1, 2)), bots.logged(bots.perfect, 3)])
    whole, short = page(pc), page(pc, "--reviews", 1)
    assert re.findall("<h3>.*", short) == re.findall("<h3>.*", whole)
    assert HABITS[habits.SPENDS_CHANCE].title in short
    assert re.search('href="#game-[12]"', whole) and not re.search('href="#game-[12]"', short)


def is_true(habit, game, made, best):
    """Each habit's meaning, said again from the dice and the sheet."""
    scores, best_scores = made in SCORE_MOVES, best in SCORE_MOVES
    if habit in (habits.STOPS_EARLY, habits.ROLLS_ON):
        return (scores, best_scores) == (habit == habits.STOPS_EARLY, habit == habits.ROLLS_ON)
    reason = coaching.reason(game, made)
    if habit == habits.NEGLECTS_BONUS:
        in_doubt = None in game.sheet[:6] and not game.bonus
        return in_doubt and reason.bonus > max(reason.now, reason.later, 0)
    if scores:
        line, better = SCORE_MOVES.index(made), SCORE_MOVES.index(best)
        paid, other = game.pays()[line], game.pays()[better]
        return {
            habits.SPENDS_CHANCE: line == CHANCE,
            habits.HOARDS_CHANCE: better == CHANCE,
            habits.WRONG_ZERO: paid == other == 0,
            habits.NEEDLESS_ZERO: paid == 0 < other,
            habits.FEARS_ZERO: other == 0 < paid,
            habits.GRABS_POINTS: paid > other,
            habits.PASSES_POINTS: paid < other,
            habits.EASY_LINE_FIRST: paid == other and reason.later > 0,
        }[habit]
    kept, other = bots.faces(game.dice, made), bots.faces(game.dice, best)
    spare, missing = Counter(kept) - Counter(other), Counter(other) - Counter(kept)
    one_each = len(set(kept)) == len(set(other)) == 1

    def draws(faces, outlook):
        run = any(set(faces) <= set(range(low, low + 5)) for low in (1, 2))
        return run and len(set(faces)) == len(faces) > 1 and any(outlook.made[9:11])

    return {
        habits.CHASES_RUNS: draws(kept, reason.other),
        habits.BREAKS_RUNS: draws(other, reason.best) and missing,
        habits.TWO_PAIRS: len(kept) == 4 and kept[0] == kept[1] != kept[2] == kept[3],
        habits.SPARE_DICE: other and spare and not missing,
        habits.HOLDS_TOO_FEW: missing and not spare,
        habits.FILLED_NUMBER: one_each
        and game.sheet[kept[0] - 1] is not None
        and game.sheet[other[0] - 1] is None,
        habits.LOW_NUMBER: one_each and kept[0] < other[0],
        habits.HIGH_NUMBER: one_each and kept[0] > other[0],
    }[habit]


def test_each_habit_is_true_of_every_move_under_it_and_few_have_none():
    chance, seen = random.Random(15), Counter()
    players = [lambda _, moves: chance.choice(moves[:4])] * 40 + [bots.fills_the_easier_line] * 9
    for code, player in enumerate(players):
        record = parse(bots.logged(player, code)[2])
        review = coaching.review(record)
        choices = review.choices
        for turn, mistake in zip(review.to_retry, lesson_of(record, review).mistakes, strict=True):
            seen[mistake.habit] += 1
            game, choice = record.before(turn).game, choices[turn]
            assert not mistake.habit or is_true(mistake.habit, game, choice.move, choice.best)
    assert set(seen) >= set(HABITS) and seen[None] < seen.total() / 5
