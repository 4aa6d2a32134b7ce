"""Several players and several sets of rules, from a log into scores, review and the report."""

import re
from pathlib import Path

import pytest

from rollcall.play.players_logged import encode
from tests.archive.fakes import FakeHandheld, checked, daily, faulty, practice
from tests.archive.household import (
    Household,
    SharedHandheld,
    everything,
    household_in,
    seats,
    squeezed,
)


@pytest.fixture
def home():
    return Household("Tom", "Ann", "Bob")


def signed(game, ids, names):
    day, total, record = game
    return day, total, f"P1:{ids}:{record}:{names}"


def test_each_game_goes_to_those_who_played_it(pc, home):
    said = pc.pull(SharedHandheld(everything(home)))
    assert "Pulled 7 new games from" in said and "2 for me, 2 for Ann, 3 together." in said
    assert pc.column("player") == ["me", "Ann", "me", "Ann", "", "", ""]
    assert pc.column("record") == [entry.record for entry in home.store.entries(0)]
    assert pc.column("standing") == ["counted"] * 7
    assert seats(pc) == [["Ann", "me", "Bob"], ["Bob", "Ann"], ["Ann", "me"]]
    assert "Pulled 0 new games" in pc.pull(SharedHandheld(home))


def test_figures_are_apart_by_player_and_rules(pc, home):
    mine, hers = home.daily("me"), home.daily("Ann")
    usual, yatzy, joker = (home.practice("Ann", it) for it in ("rollcall", "yatzy", "joker"))
    home.party("Ann", "me")
    pc.pull(SharedHandheld(home))
    said = pc.run("scores", "--player", "aNN")
    for name, total in (("", usual), (" (Yatzy)", yatzy), (" (Joker)", joker)):
        assert f"\nPractice{name}: 1 game, best {total}, average {total}.0" in said
    assert re.search(rf"Practice \d{{6}} +{yatzy}  Yatzy", said)
    ranking = sorted([(-hers, "Ann"), (-mine, "me")])
    assert "Daily of 1 Mar 2026: " + ", ".join(f"{it} {-score}" for score, it in ranking) in said
    assert "Practice" not in pc.run("scores") and f"Daily: 1 game, best {mine}," in pc.out
    assert f"Score {hers}\n" in pc.run("scores", "--share", "--player", "Ann")


def test_games_together_are_listed_for_all_and_give_wins(pc, home):
    low, high = home.pad("Ann", "Bob")
    home.pad("me", "Bob", rules="yatzy")
    (alone,) = home.pad("Ann")
    home.cards("Ann")
    pc.pull(SharedHandheld(home))
    assert squeezed(pc.run("scores", "--player", "Ann"))[1:] == [
        f"1 2026-03-01 Scorepad {low} against Bob {high}",
        f"3 2026-03-01 Scorepad {alone}",
        "4 2026-03-01 Table 4 metal, 2 players; won against Guest (lost)",
        "",
        "Wins together (Roll Call): Bob 1 of 1, Ann 0 of 1",
        "Wins together (Yatzy): Bob 1 of 1, me 0 of 1",
        "Wins together (Cards): Ann 1 of 1",
        "",
        "Other players, for --player: Bob, me",
    ]
    assert f"{high}  won against Ann {low}" in pc.run("scores", "--player", "Bob")


def test_a_players_own_game_of_cards_has_its_options(pc):
    pc.pull([signed((0, 15, "C1T334pw1-5.B.I.R."), 12, "C1x")])
    assert "Table (3 dice, 4 cards): 1 game, 1 won" in pc.run("scores", "--player", "C1x")


@pytest.mark.parametrize("knows_players", [True, False])
def test_a_renamed_player_keeps_one_history(pc, knows_players):
    home = Household("", "", "Bob")
    device = SharedHandheld(home, knows_players=knows_players)
    home.daily("2")
    home.party("2", "Bob")
    pc.pull(device)
    assert pc.column("player")[0] == "Player 2"
    for name in ("ann", "Ann", "Annie"):
        home.rename("2", name)
        if not knows_players:
            home.practice("2")
        pc.pull(device)
        assert set(pc.column("player")) == {name, ""} and seats(pc) == [[name, "Bob"]]


def test_players_who_swap_names_keep_their_own_games(pc, home):
    home.daily("Ann"), home.daily("Bob")
    pc.pull(SharedHandheld(home))
    home.rename("2", "x"), home.rename("3", "Ann"), home.rename("2", "Bob")
    pc.pull(SharedHandheld(home))
    assert pc.column("player") == ["Bob", "Ann"] and pc.column("standing") == ["counted"] * 2


def test_whoever_takes_a_removed_players_number_does_not_get_their_games(pc, home):
    home.daily("Ann")
    home.remove("Ann")
    home.roster.add("Eve")
    home.daily("Eve")
    pc.pull(SharedHandheld(home))
    assert pc.column("player") == ["Ann", "Eve"]


def test_one_name_on_two_devices_is_one_player(pc, home):
    home.daily("Ann")
    pc.pull(SharedHandheld(home))
    with household_in(pc.folder, "", "x", "ANN") as here:
        here.daily("ANN")
    assert "1 repeat" in pc.run("scores", "--player", "ann")
    assert pc.column("player") == ["Ann", "Ann"]


@pytest.mark.parametrize("name", ["me", "ME", "m\u200be", "\x1b"])
def test_no_name_makes_a_game_the_owners(pc, name):
    pc.pull([signed(practice(1), 2, encode(name))])
    assert pc.column("player") == ["Player 2"]


@pytest.mark.parametrize(
    "ids, names", [("2,3", "a,b"), ("0", ""), ("2", "a,b"), ("x", "a"), ("2", "=1"), ("2", "~_w")]
)
def test_a_signature_that_does_not_fit_is_set_aside_among_few_games_or_many(ids, names):
    games = [signed(practice(1), ids, names), signed(daily("2026-03-01"), 2, "Ann")]
    bad, good = checked(games)
    assert "players" in bad[0] and not good[0] and good[1].daily == "2026-03-01"
    assert checked(games * 250) == [bad, good] * 250


def test_a_handheld_stays_mine_when_only_others_have_played(pc):
    home = Household("", "Ann")
    home.daily("Ann")
    pc.pull(SharedHandheld(home))
    home.daily("me")
    pc.pull(SharedHandheld(home))
    assert pc.column("player") == ["Ann", "me"]


def test_a_garbled_list_of_players_renames_nobody(pc, home):
    home.daily("Ann")
    device = SharedHandheld(home)
    device.wire = faulty("player number=2", lambda line: line.replace("Ann", "Anx"))
    pc.pull(device)
    assert pc.column("player") == ["Ann"] and device.pulled == 1


def test_player_finds_those_without_a_game_and_my_own_name(pc, home):
    home.practice("me")
    pc.pull(SharedHandheld(home))
    with household_in(pc.folder, "Dad", "Eve"):
        pass
    mine = pc.run("scores")
    for name in ("tom", "Dad", "1"):
        assert pc.run("scores", "--player", name) == mine
    for name in ("Bob", "eve", "2"):
        assert "No games yet" in pc.run("scores", "--player", name)
    assert 'no player called "Zed"' in pc.run("scores", "--player", "Zed", status=1)


def test_my_own_name_on_another_of_my_devices_is_me(pc, home):
    pc.pull(SharedHandheld(home))
    pc.pull(FakeHandheld([signed(practice(1), 2, "Tom"), practice(2)], "bb"))
    assert pc.column("player") == ["me", "Player 1"]


def test_review_of_the_scorepad_shows_only_dice_that_were_said(pc, home):
    low, high = home.pad("Ann", "me", rules="yatzy")
    pc.pull(SharedHandheld(home))
    lines = squeezed(pc.run("review"))
    assert lines[0] == "Game 1: Scorepad, Yatzy, 1 Mar 2026"
    assert lines[3:5] == ["1 Ann Ones 1 1", "me Ones 2 2"]
    assert lines[15] == "7 Ann 2 2 5 5 5 Pair 10 31"
    assert lines[-2:] == [f"1. me {high}", f"2. Ann {low}"]


def test_review_of_pass_and_play_coaches_the_chosen_player(pc, home):
    totals = home.party("Ann", "Bob")
    home.cards("Bob", "me")
    pc.pull(SharedHandheld(home))
    for name, total in zip(("Ann", "Bob"), totals, strict=True):
        lines = squeezed(pc.run("review", "1", "--player", name))
        assert f"Score {total}" in lines and "Costliest choices" in lines
    assert "played by Ann, Bob. Choose" in pc.run("review", "1", status=1)
    assert pc.run("review").splitlines()[-1] == "Final score 4. Bob wins."


def test_review_names_the_lines_of_other_rules(pc, home):
    total = home.practice("Ann", "yatzy")
    pc.pull(SharedHandheld(home))
    pc.run("review", "--player", "Ann")
    lines = squeezed(pc.out)
    assert "Yatzy" in lines[0] and f"Score {total}" in lines and "Expected 248" in lines
    assert re.search(r"\d  score \d+ in Two pairs", pc.out)


def test_the_report_keeps_rules_apart_and_names_stay_text(pc):
    name = "<b>x</b>"
    home = Household("", name)
    usual, yatzy = home.practice(name), home.practice(name, "yatzy")
    home.pad("me", name, rules="joker")
    pc.pull(SharedHandheld(home))
    pc.run("report", "--player", name)
    html = Path("rollcall-report.html").read_text(encoding="utf-8")
    assert name not in html and "The scores of <bdi>&lt;b&gt;x&lt;/b&gt;" in html
    assert f"<dt>Best</dt><dd>{usual}</dd>" in html and html.count("<circle class") == 2
    assert f"1 game, best <b>{yatzy}</b>" in html and html.count(">Two pairs</th>") == 1
    assert "<th>Joker</th>" in html and "&gt;</bdi></th><td>1</td><td>1</td>" in html
    pc.run("report")
    assert "No games yet" not in Path("rollcall-report.html").read_text(encoding="utf-8")
