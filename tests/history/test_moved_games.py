"""A game that is given to someone else leaves the handheld's figures, whoever pulls it next."""

import json
import random

import pytest

from rollcall.history import moving
from rollcall.history.pull.accounting import ever_counted
from rollcall_host.archive import open_archive
from rollcall_host.archive.keeper import changing
from tests.history.places import (
    backup_of,
    december,
    handheld,
    on_handheld,
    on_pc,
    on_site,
    site_daily,
    take_in,
    text_daily,
)
from tests.history.test_same_figures import NAMES, play_something
from tests.site.tab import Tab
from tests.site.test_pulling import pull


@pytest.fixture
def misgiven():
    """A browser has told a handheld of a friend's Dailies as Tom's, and has then put them right."""
    home, tab = handheld("Tom", seed=1), Tab()
    home.daily("Tom", december(23))
    alone = on_handheld(home, "Tom")
    file = site_daily(site_daily(Tab(), 24), 25)("export_games", kind="csv")["text"]
    tab.take_in(file, "me")
    pull(tab, home.port)
    assert on_handheld(home, "Tom")["streaks"] == (3, 3)
    tab.take_in(file, "Fay")
    return tab.reloaded(), home, alone


def test_in_a_browser(misgiven):
    tab, home, alone = misgiven
    pull(tab, home.port)
    assert on_handheld(home, "Tom") == on_site(tab, "Tom") == alone


def test_by_way_of_a_backup_to_a_pc_and_on_to_another_browser(misgiven, pc):
    tab, home, alone = misgiven
    take_in(pc, tab("back_up")["text"])
    other = Tab()
    other.take_in(backup_of(pc))
    pull(other.reloaded(), home.port)
    assert on_handheld(home, "Tom") == on_pc(pc, "me") == alone


def test_a_backup_whose_notes_are_spoilt_still_gives_every_game(misgiven, new_pc):
    file = json.loads(misgiven[0]("back_up")["text"])
    assert [game.get("taken_from") for game in file["games"]] == [["me"], ["me"], None]
    for at, spoilt in enumerate([["nobody"], 7, None, [[]], "me"]):
        file["games"][0]["taken_from"] = spoilt
        take_in(pc := new_pc(f"pc {at}"), json.dumps(file))
        assert on_pc(pc, "Fay")["daily"][0] == 2


def test_it_follows_a_new_name():
    home, tab = handheld("Tom", "Ann", seed=1), Tab()
    home.practice("Ann")
    pull(tab, home.port)
    ann = tab("players")["players"][1]["id"]
    tab("play_as", id=ann)
    tab("move_game", serial=tab.history()[0]["serial"], to="Fay")
    tab("rename_player", id=ann, name="Annie")
    pull(tab.reloaded(), home.port)
    assert "practice" not in on_handheld(home, "Ann")


def test_by_way_of_an_export_from_where_it_was_moved(pc, other_pc):
    home = handheld("Tom", seed=1)
    home.practice("Tom")
    pc.pull(home.port), other_pc.pull(home.port)
    alone = on_handheld(home, "Tom")
    home.practice("Tom")
    other_pc.pull(home.port)
    other_pc.run("players", "move", "2", "--to", "Fay")
    other_pc.run("export", "fay.csv", "--player", "Fay")
    pc.run("import", "fay.csv", "--as", "Fay")
    pc.pull(home.port)
    assert pc.column("player") == ["me", "Fay"] and on_handheld(home, "Tom") == alone


def test_a_link_that_is_moved_to_one_who_has_its_game(pc, other_pc):
    home = handheld("Tom", seed=1)
    home.daily("Tom", december(23))
    alone = on_handheld(home, "Tom")
    text_daily(other_pc, 24)
    other_pc.run("export", "fay.csv")
    pc.run("import", "fay.csv", "--as", "Fay")
    pc.run("import", other_pc.run("scores", "--share"), "--as", "me")
    pc.pull(home.port)
    assert on_handheld(home, "Tom")["streaks"] == (2, 2)
    pc.run("players", "move", "2", "--to", "Fay")
    pc.pull(home.port)
    assert pc.column("player") == ["Fay", "me"] and on_handheld(home, "Tom") == alone


def test_a_game_given_back_excuses_no_lowering(pc, other_pc):
    home = handheld("Tom", "Ann", seed=1)
    home.party("Tom", "Ann")
    pc.pull(home.port)
    pc.run("players", "move", "1", "--from", "me", "--to", "Fay")
    pc.run("players", "move", "1", "--from", "Fay", "--to", "me")
    elsewhere = handheld("Tom", "Ann", seed=2)
    elsewhere.party("Tom", "Ann")
    other_pc.pull(elsewhere.port), other_pc.pull(home.port)
    pc.pull(home.port)
    assert on_handheld(home, "Tom")["wins"][0] == 2


@pytest.mark.parametrize("seed", range(4))
def test_the_archive_accounts_for_as_much_as_the_engine(pc, seed):
    chance, home = random.Random(seed), handheld(*NAMES, seed=seed)
    for day in sorted(chance.choices(range(14, 26), k=30)):
        play_something(home, chance, day, mistakes=0)
    pc.pull(home.port)
    with open_archive(pc.folder) as db, changing(db) as archive:
        for game in chance.choices(archive.games(), k=60):
            old = chance.choice([it for it in game.players if it])
            moving.reseat(archive, game, old, chance.choice(["me", "Ann", "Fay"]))
        for player in ("me", "Ann", "Fay"):
            quick, plain = archive.at_most(player), ever_counted(archive, player)
            assert quick.counts == plain.counts != archive.figures(player).counts
            assert quick.dailies.kept_up == plain.dailies.kept_up
