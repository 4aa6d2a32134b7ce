"""One file of everyone, between PCs and browsers, and past releases."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.web.tests.on_cpython import FIXTURES as SITE_FIXTURES
from rollcall_host.builds import ROOT
from tests.archive.household import everything
from tests.history.places import (
    backup_of,
    handheld,
    on_pc,
    on_site,
    site_daily,
    take_in,
    text_daily,
    text_play,
)
from tests.install.releases import SOURCES, unpacked
from tests.play.typist import every_line
from tests.site.tab import PRACTICE, Tab

FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture
def family(other_pc):
    """A PC with a handheld's games, a friend's, and three in progress."""
    other_pc.pull(everything(handheld("Tom", "Ann", "Bob", seed=1)).port)
    other_pc.run("import", PRACTICE, "--as", "Fay")
    text_daily(other_pc, 24, "--player Ann")
    text_play(other_pc, "--player Ann --mode daily", *every_line()[:3])
    text_play(other_pc, "--players Ann,Bob", *every_line(seats=2)[:3])
    text_play(other_pc, "--player me --mode cards", "throw 5")
    return other_pc


def test_an_empty_pc_gets_everything_and_again_changes_nothing(pc, family):
    said = take_in(pc, backup_of(family))
    assert said.splitlines() == [
        f"Added {games} for {name}."
        for games, name in [
            ("4 games", "me"),
            ("6 games", "Ann"),
            ("2 games", "Bob"),
            ("1 game", "Fay"),
        ]
    ]
    assert pc.run("players") == family.run("players")
    for name in ("me", "Ann", "Bob", "Fay"):
        assert pc.run("scores", "--player", name) == family.run("scores", "--player", name)
    first = backup_of(pc)
    assert take_in(pc, backup_of(family)).count("Added 0 games") == 4 and backup_of(pc) == first
    assert "Bob's turn" in text_play(pc, "--mode party")
    assert "Streak 2." in text_play(pc, "--player Ann --mode daily", *every_line()[3:])
    take_in(pc, backup_of(family))
    assert "You have played the Daily" in text_play(pc, "--player Ann --mode daily")


def test_it_goes_through_a_browser_whole(pc, family):
    tab = Tab()
    tab.take_in(backup_of(family))
    tab = tab.reloaded()
    assert [it["called"] for it in tab("players")["players"]] == ["Tom", "Ann", "Bob"]
    assert [it["name"] for it in tab("friends_games")] == ["Fay"]
    assert [seat["name"] for seat in tab("game", mode="party")["seats"]] == ["Ann", "Bob"]
    assert on_site(tab, "Tom") == on_pc(family, "me") and on_site(tab, "Ann") == on_pc(
        family, "Ann"
    )
    take_in(pc, tab.backup())
    ours, theirs = (json.loads(backup_of(it)) for it in (pc, family))
    assert ours["games"] == theirs["games"]
    assert [it["unfinished"] for it in ours["players"]] == [
        it["unfinished"] for it in theirs["players"]
    ]


def test_a_used_device_keeps_its_own_and_matches_players_by_name(family):
    tab = Tab()
    tab("rename_player", id=1, name="ann")
    tab = site_daily(tab, 23).reloaded(25)
    tab("start_daily")
    tab("roll", **tab.at("daily"))
    said = tab.take_in(backup_of(family))
    assert "An unfinished game (Daily) was not taken: another is in progress here." in said
    assert sorted(it["called"] for it in tab("players")["players"]) == ["Bob", "Tom", "ann"]
    take_in(family, tab.backup())
    assert on_pc(family, "Ann")["streaks"] == (2, 2)
    assert on_site(tab, "ann") == on_pc(family, "Ann") and on_site(tab, "Tom") == on_pc(
        family, "me"
    )


def test_a_friends_backup_joins_nobody(pc, family):
    text_daily(pc, 25, "--player Bob")
    take_in(pc, backup_of(family), "--as", "Uncle")
    assert "wins" not in on_pc(pc, "Bob") and on_pc(pc, "Bob (2)")["wins"][0] == 2
    assert on_pc(pc, "Uncle") == on_pc(family, "me") and "Ann" not in pc.run("players")


def test_a_backup_that_was_taken_for_mine_can_be_given_back(pc, other_pc):
    text_daily(pc, 24), text_daily(other_pc, 25)
    take_in(pc, backup_of(other_pc))
    assert "Moved 1 game to Fay" in take_in(pc, backup_of(other_pc), "--as", "Fay")
    text_play(other_pc, "--mode practice", *every_line())
    assert "Added 1 game for Fay" in take_in(pc, backup_of(other_pc))
    assert pc.column("player") == ["me", "Fay", "Fay"]


def test_a_backup_is_not_replaced_by_less(pc, family):
    family.run("export", "--all", "all.json")
    assert "is a backup of everyone" in family.run("export", "all.json", status=1)
    assert "was kept" in pc.run("export", "--all", "all.json", status=1)
    text_daily(pc, 25)
    assert "kept as all-old-1.json" in pc.run("export", "--all", "all.json")
    for words in (["all.csv"], ["--format", "csv"], ["--player", "Ann"]):
        assert "a backup" in family.run("export", "--all", *words, status=1)


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("backup-1", "backup-2", "needs a newer"),
        ('"homes"', '"houses"', "list of players is damaged"),
        ('"named": false', '"named": 3', "list of players is damaged"),
        ('"games": [', '"games": [}', "the JSON is broken"),
    ],
)
def test_a_faulty_backup_is_refused_whole(pc, old, new, cause):
    text = (FIXTURES / "backup-v1.json").read_text().replace(old, new)
    assert cause in take_in(pc, text, status=1) and not pc.folder.exists()
    assert cause in Tab().refusal("begin_import", text=text).replace("The JSON", "the JSON")


@pytest.mark.parametrize(
    "old, new",
    [
        ('"score": 98', '"score": 99'),
        ('["me"]', '["me", "Bo"]'),
        ('["me"]', '["me."]'),
        ('["me"]', "7"),
    ],
)
def test_a_faulty_game_in_a_backup_is_named_and_the_rest_are_kept(pc, old, new):
    text = (FIXTURES / "backup-v1.json").read_text()
    assert "in.json, game 1: " in take_in(pc, text.replace(old, new, 1), status=1)
    assert "Added 1 game for me" in take_in(pc, text)


def test_the_fixtures_open_whole(pc):
    take_in(pc, (FIXTURES / "backup-v1.json").read_text())
    assert "Daily: 12 games, best 290," in pc.run("scores") and "Streak: 5 days" in pc.out
    older = (SITE_FIXTURES / "saves-v1-imports.json").read_text("utf-8")
    tab = Tab(older)
    assert on_site(tab, "Ann") == on_pc(pc, "me") and tab("players")["removed"] == ["Bo"]
    notes = [it for key, it in json.loads(older)["values"].items() if key.startswith("import.")]
    assert len(notes) == 14 and {it.split(" ", 8)[8] for it in notes} < set(tab.logged())
    assert [it["name"] for it in tab("friends_games")] == ["Sam"]
    assert Tab((SITE_FIXTURES / "saves-v2.json").read_text("utf-8"))("home")["streak"] == 4


def test_the_site_suggests_a_backup_and_names_its_files():
    tab = Tab(day=1)
    tab("rename_player", id=1, name="Jo/Ann")
    for day in range(1, 11):
        assert not tab("home")["unsaved"]
        tab = site_daily(tab, day)
    assert tab("home")["unsaved"] == 10
    assert tab("export_games", kind="csv")["name"] == "rollcall-Jo-Ann-2026-12-10.csv"
    assert tab("back_up")["name"] == "rollcall-backup-of-everyone-2026-12-10.json"
    assert not tab.reloaded(30)("home")["unsaved"]


@pytest.fixture(scope="module")
def last_release(tmp_path_factory):
    folder = unpacked("506c500", tmp_path_factory.mktemp("release"))
    env = os.environ | {"PYTHONPATH": os.pathsep.join(str(folder / name) for name in SOURCES)}

    def run(*words):
        command = [sys.executable, "-m", "rollcall_host", *words, "--data-dir", "old"]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    return run


def test_the_last_release_refuses_a_backup(family, last_release):
    Path("all.json").write_text(backup_of(family))
    refused = last_release("import", "all.json")
    assert refused.returncode == 1 and "this is not an export" in refused.stderr


def test_the_last_release_pulls_from_this_firmware(last_release, pc):
    text_daily(pc, 25, "--player Ann")
    text_play(pc, "--rival strong", *every_line())
    command = [sys.executable, "-m", "rollcall_host", "play", "--headless", "--data-dir", pc.folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
        try:
            port = next(line for line in simulator.stdout if "socket://" in line).split()[-1]
            pulled = last_release("pull", "--port", port)
        finally:
            simulator.terminate()
    assert "needs a newer rollcall" in pulled.stdout + pulled.stderr
    assert "Daily: 1 game" in last_release("scores", "--player", "Ann").stdout
    assert "No games yet" in last_release("scores").stdout  # the game with a rival is set aside


@pytest.mark.parametrize("typed, taken", [("FAY", 1), ("\uff26ay", 1), ("Faye", 0)])
def test_a_games_player_is_found_however_the_name_is_typed(pc, other_pc, typed, taken):
    text_daily(other_pc, 24, "--player Fay")
    file = json.loads(backup_of(other_pc))
    file["games"][0]["players"] = [typed]
    said = take_in(pc, json.dumps(file), status=1 - taken)
    assert pc.column("player") == ["Fay"] * taken
    assert ("its players are not in the list" in said) != taken
