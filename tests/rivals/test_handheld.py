"""Rivals on the simulated handheld."""

from pathlib import Path

import pytest

from rollcall.coach import value_table
from rollcall_firmware.games.sheet import coach_table
from tests.player import LAYOUTS, Player
from tests.rivals.scenes import scenes, score_first_line, until
from tests.rivals.table import against, played
from tests.together.family import begun, family
from tools.voice.vocabulary import missing

SCREENS = Path(__file__).with_name("screens")


def saved(player):
    return player.app.session.saved("party")


@pytest.mark.pinned
@pytest.mark.parametrize("build", LAYOUTS)
def test_every_screen_looks_as_recorded_and_its_text_fits(build, pins):
    spoken = pins.screens(SCREENS / build, scenes(build))
    assert spoken and not missing(" ".join(spoken))


@pytest.mark.parametrize("build", [*LAYOUTS, "pimoroni-display-2", "macropad"])
def test_a_rival_is_two_presses_from_home_and_the_level_is_remembered(build):
    player = Player(build, settings={"level": 2})
    player.long(2)
    player.tap(5)
    assert player.screen == "Party" and player.record.rivals == "s"
    player.menu("Home")
    player.long(2)
    assert player.said == "Rivals. Go on."


def test_a_turn_is_told_a_step_at_a_time_with_a_pause_for_each():
    player, times = Player(settings=against("s", 3)), {}
    while not player.said.startswith("Player 1, your turn"):
        player.wait(50)
        times.setdefault(player.said, player.board.ms)
    *steps, _ = times
    assert steps[1:3] == ["Strong rolls 2 5 2 5 3.", "Holds 2 2."]
    assert steps[-1].startswith("Strong scored ") and saved(player) == played("s", 4).text()
    moments = list(times.values())
    assert min(b - a for a, b in zip(moments, moments[1:], strict=False)) >= 900


def test_terse_speech_tells_only_the_first_roll_and_the_score():
    player = Player(settings=against("s", 3) | {"speech": 2})
    until(player, lambda: player.said.startswith("Player 1, your turn"))
    assert [words.split()[1] for words in player.spoken[1:-1]] == ["rolls", "scored"]


@pytest.mark.parametrize("button", range(1, 6))
def test_any_press_hurries_a_turn_to_its_score(button):
    player = Player(settings=against("bp", 1))
    until(player, lambda: player.screen == "Watching")
    for turns, name in ((2, "Beginner"), (3, "Perfect")):
        player.tap(button)
        assert saved(player) == played("bp", turns).text()
        assert player.said.startswith(f"{name} scored")
    player.tap(button)
    assert player.said.startswith("Player 1, your turn")


def test_a_power_cut_at_any_moment_of_their_turns_changes_nothing():
    player, records = Player(settings=against("bc", 1)), set()
    while saved(player) != played("bc", 3).text():
        before = saved(player)
        while saved(player) == before:
            player.wait(50)
        records.add(saved(player))
        player = player.after_power_cut()
    assert len(records) > 4 and player.said.startswith("Player 1, your turn")


def test_a_game_ends_on_the_ladder_and_the_players_moves_can_be_retried():
    player = Player(settings=against("b", 24))
    score_first_line(player)
    until(player, lambda: player.screen == "Ranking")
    assert player.said.startswith("Beginner wins.") and player.ledger.tallies["practice"].games == 0
    player.press_label("Review")
    assert player.said.endswith("Your match: the Beginner rival.")
    assert "Share" not in player.app.screen.taps
    player.press_label("Retry")
    assert player.screen == "Retry"
    player.menu("Read the sheet")
    player.tap(1)
    player.menu("Done")
    player.tap(1)
    player.press_label("Again")
    assert player.record.rivals == "b" and not player.record.turns
    player.menu("Home")
    player.choose("Scores")
    player.choose("History")
    player.tap(5)
    assert player.said.startswith("Beginner wins.")
    player.tap(1, 1)
    player.choose("Rivals")
    player.tap(4)
    assert player.said == "Beginner, Wins 0 of 1."


def test_a_rival_that_played_to_win_does_not_call_that_a_mistake():
    player = Player(settings=against("cp", 38, code="000084"))
    until(player, lambda: player.screen == "Ranking")
    player.press_label("Why")
    player.tap(2, 2)
    told = " ".join(player.spoken[-3:])
    assert "My best chance to score" in told and "mistake" not in told and not missing(told)


def test_people_and_rivals_fill_a_table_of_six_and_no_more():
    player = family(2)
    player.choose("Pass and play")
    player.choose("Rivals")
    player.choose("Strong")
    player.choose("Beginner")
    player.tap(5, 5, 5)
    assert player.said == "Beginner, 0."
    player.tap(5, 1)
    player.choose("Start")
    assert (player.record.people, player.record.rivals) == (2, "bs")


def test_other_rules_are_given_up_only_when_asked():
    player = family(1, settings={"against": "c", "rules": 2})
    player.choose("Pass and play")
    player.choose("Start")
    assert player.said.startswith("Rivals play Roll Call rules only.") and not saved(player)
    player.choose("Play Roll Call")
    assert saved(player).startswith("T2PS2")


def test_without_the_coachs_table_the_game_waits_and_says_why(monkeypatch):
    monkeypatch.setattr(coach_table, "PATH", value_table.PATH + ".gone")
    player = Player(settings=against("s", 1))
    until(player, lambda: player.said.startswith("No coach."))
    player.tap(1)
    assert player.screen == "Home" and saved(player) == played("s", 1).text()


@pytest.mark.parametrize("mode", ["party", "pad"])
def test_a_persons_last_turn_says_what_is_needed(mode):
    player = family(2, settings=begun(mode, 2, 25))
    need = f"Needs {player.record.need or 'nothing'} to win"
    assert need in player.said and need in player.text()
