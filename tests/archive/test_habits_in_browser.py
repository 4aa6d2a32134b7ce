"""The browser's habits, which must be the report's."""

import random
import re

import pytest

from rollcall.coach.adviser import Adviser, finish
from rollcall.coach.findings import slips_of
from rollcall.history import habit_games
from rollcall.sheet.parsing import parse
from rollcall.words import habits as words
from rollcall.words.coach import amount
from rollcall_host import coaching
from rollcall_host.archive import open_archive, recent
from rollcall_host.archive.lessons import lesson_of
from tests.archive import bots
from tests.archive.fakes import FakeHandheld, daily, practice
from tests.archive.household import Household, SharedHandheld
from tests.site.learning import studied
from tests.site.tab import SAVES, Tab


def tab_with(pc):
    file = pc.folder.parent / "everyone.json"
    pc.run("export", "--all", file)
    tab = Tab()
    tab.take_in(file.read_text("utf-8"))
    return tab


@pytest.mark.parametrize("most, listed, games", [(100, 500, 8), (4, 500, 4), (100, 1, 8)])
def test_the_same_history_gives_the_same_habits(pc, monkeypatch, set_today, most, listed, games):
    set_today("2026-12-25")
    monkeypatch.setattr(habit_games, "MOST", most)
    home = Household("", "Ann")
    home.practice("Ann", "rollcall")
    home.practice("me", "yatzy")
    home.party("me", "Ann")
    pc.pull(SharedHandheld(home, "bb"))
    pc.pull(
        [daily(f"2026-02-0{day}", day) for day in (1, 2, 3)]
        + [practice(code, "2026-02-02") for code in range(4)]
        + [daily("2026-02-04"), daily("2026-02-04", flags="r"), daily("2026-02-05", rounds=5)]
        + [practice(9, "2026-02-06", "a")]
    )
    pc.pull(FakeHandheld([daily("2026-02-04", 7)], "cc"))  # one of the two is a repeat
    with open_archive(pc.folder) as db:
        looked_at = recent.recent(db, "me", listed).for_habits
    tab = tab_with(pc)
    study, _, _ = studied(tab)
    assert study["games"] == len(looked_at) == games
    expected = recent.costliest_habits(looked_at)
    for habit, (finding, game, example) in zip(study["found"]["habits"], expected, strict=True):
        assert (habit["title"], habit["cost"], habit["howOften"]) == (
            words.HABITS[finding.habit].title,
            words.cost(finding),
            words.how_often(finding),
        )
        assert habit["played"].endswith(f" cost {amount(example.cost)}.")
        position = tab("retry_one", serial=habit["serial"], turn=habit["turn"])["position"]
        assert (position["moment"], position["board"]["dice"]) == (example.moment, [*example.dice])
        assert tab("result", serial=habit["serial"])["sheet"]["total"] == game.total
    assert len(expected) == 3


@pytest.mark.parametrize("seed", range(4))
def test_undated_and_misdated_games_are_the_same_ones_in_any_order(
    pc, monkeypatch, set_today, seed
):
    set_today("2026-12-25")
    monkeypatch.setattr(habit_games, "MOST", 5)
    logs = {  # by table, and date
        "aa": [(1, "2031-01-01"), (2, "2026-02-01"), (3, "2026-06-01"), (4, None)],
        "bb": [(5, None), (6, "2026-03-01"), (7, None), (8, "2026-06-01")],
        "cc": [(9, None), (10, None)],
    }
    for device in random.Random(seed).sample(sorted(logs), 3):
        pc.pull(FakeHandheld([practice(*each) for each in logs[device]], device))
    with open_archive(pc.folder) as db:
        on_pc = [game.bare_record for game, _ in recent.recent(db, "me").for_habits]
    tab = tab_with(pc)
    monkeypatch.setattr("page.habits._READ_AT_A_TIME", 3)
    assert studied(tab)[0]["games"] == 5
    in_browser = [game.own for game in tab._bridge._visit.studying._games]
    assert on_pc == in_browser == [practice(table)[2] for table in (8, 4, 3, 7, 6)]


def test_one_pass_through_a_game_finds_what_its_review_does():
    chance, adviser = random.Random(28), Adviser(coaching.open_coach())
    for code in range(8):
        record = parse(bots.logged(lambda _, moves: chance.choice(moves[:4]), code)[2])
        review = coaching.review(record)
        told = zip(lesson_of(record, review).mistakes, review.to_retry, strict=True)
        slips = [(slip.habit, slip.cost, slip.turn) for slip in finish(slips_of(adviser, record))]
        assert slips == [(it.habit, it.cost, turn) for it, turn in told if it.habit] != []


def test_what_is_known_is_not_worked_out_again_unless_it_is_damaged():
    study, known, requests = studied(Tab(SAVES))
    assert requests > 10 * study["games"]
    assert studied(Tab(SAVES), known) == (dict(study, known=""), known, 1)
    for damaged in (known[:-3], re.sub(r"\.\d", ".9", known), "{ torn", " "):
        assert Tab(SAVES)("begin_habits", known=damaged)["done"] == 0
    # If this fails, what browsers have kept is now wrong: change _EDITION in page/habits.py.
    assert known[:8] == "e6698b5a"


def test_only_a_new_game_is_gone_through_and_another_tabs_save_loses_nothing():
    tab = Tab(SAVES)
    before, known, _ = studied(tab)
    tab("start_daily")
    tab.finish("daily")
    begun = tab("begin_habits", known=known)
    assert (begun["done"], begun["games"]) == (before["games"], before["games"] + 1)
    tab.ask("open", saves=tab.saves)
    assert tab("work_on_habits") is None
    assert studied(tab, known)[0] == studied(tab)[0]


def test_a_perfect_player_has_none_and_no_move_to_retry(pc):
    assert Tab()("begin_habits", known="")["games"] == 0
    pc.pull([bots.logged(bots.perfect, 1)])
    tab = tab_with(pc)
    found = studied(tab)[0]["found"]
    assert found == {"source": f"From your latest game. {words.NONE}", "habits": []}
    assert tab.refusal("retry_one", serial=1, turn=0) == "That move was no mistake."
    assert tab.refusal("retry_one", serial=1, turn=99) == "The game has no such move."
    assert "no such game" in tab.refusal("retry_one", serial=2, turn=0)
