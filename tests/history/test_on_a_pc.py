"""The simulator and text play show everything in their data folder."""

import sqlite3
from contextlib import closing

import pytest

from rollcall_host.archive.playing import playing
from rollcall_host.saves import open_saves
from tests.history.places import december, handheld, text_daily, text_play
from tests.play.typist import every_line
from tests.player import Flash, Player


@pytest.fixture
def totals(pc):
    home = handheld("Tom", "Ann", seed=1)
    totals = [home.daily("Tom", december(day)) for day in (23, 24, 25)]
    totals.append(home.daily("Ann", december(25)))
    home.party("Ann", "Tom")
    pc.pull(home.port)
    return totals


def test_text_play_has_a_handhelds_games(pc, totals):
    said = text_play(pc, "--mode practice", "streak", "scores", "history", "review 2026-12-24")
    assert f"Daily streak: 3 days. Longest: 3 days.\nToday's Daily: {totals[2]}." in said
    assert f"Daily: 3 games, best {max(totals[:3])}," in said
    assert f"23 December 2026, Daily: {totals[0]}." in said and "Pass and play: " in said
    assert f"Score {totals[1]}" in said
    assert f"You have played the Daily of 25 December 2026.\nYou scored {totals[2]}." in text_daily(
        pc, 25
    )
    assert pc.column("standing")[-1] == "replay"


@pytest.mark.parametrize("name", ["Tom", "ann"])
def test_a_player_who_is_named_here_is_the_handhelds(pc, totals, name):
    assert f"You scored {totals[2 + (name == 'ann')]}." in text_daily(pc, 25, f"--player {name}")


def test_one_added_in_the_middle_of_play_has_their_figures_at_once(pc, totals):
    assert "Daily streak: 1 day." in text_play(pc, "--mode practice", "player Ann", "yes", "streak")


def test_the_simulator_lists_and_reviews_them_but_serves_only_its_own_log(pc, totals):
    with open_saves(pc.folder) as saves, playing(pc.folder, *saves) as store:
        flash = Flash()
        flash.store = lambda _: store
        player = Player(flash=flash)
        assert f"3 days Daily Friday 25 December {totals[2]}" in player.text()
        assert player.ask("scores") == ["ok"]
        player.choose("Scores")
        player.choose("History")
        assert player.text().count("Daily") == 3
        player.tap(5)
        assert str(totals[2]) in player.said_on_opening and player.screen == "SheetResult"


def test_a_practice_code_played_elsewhere_sets_no_best(pc):
    home = handheld("", seed=1)
    home.practice("me")
    pc.pull(home.port)
    code = pc.column("record")[0][3:9]
    text_play(pc, "--mode practice", f"new {code}", *every_line())
    assert pc.column("standing") == ["counted", "replay"]


def test_play_goes_on_from_its_own_saves_while_the_archive_is_unusable(pc):
    text_daily(pc, 23)
    sound = pc.archive.read_bytes()
    pc.archive.write_bytes(sound[:5000])
    said = text_daily(pc, 24)
    assert "Streak 2." in said and said.count("were not archived") == 1
    pc.archive.write_bytes(sound)
    assert "Streak: 2 days" in pc.run("scores")


def test_a_changed_list_of_people_is_noticed(pc, totals):
    with closing(sqlite3.connect(pc.archive)) as db, db:
        db.execute("UPDATE people SET state = replace(state, 'Ann', 'Anm')")
    assert "is damaged" in pc.run("scores", status=1)


def test_an_erased_simulator_still_knows_that_today_is_played(pc, totals):
    with open_saves(pc.folder) as saves, playing(pc.folder, *saves) as store:
        assert store.wipe()
        flash = Flash()
        flash.store = lambda _: store
        assert f"3 days Daily Friday 25 December {totals[2]}" in Player(flash=flash).text()
