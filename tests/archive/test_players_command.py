"""`rollcall players`."""

import io

import pytest

from rollcall_host.cli import main
from rollcall_host.saves import NVM_NAME, locked
from tests.archive.fakes import faulty
from tests.archive.household import Household, SharedHandheld, household_in


@pytest.fixture
def device(usb):
    usb.ports["port"] = SharedHandheld(Household())
    return usb.ports["port"]


@pytest.fixture(params=["pc", "port", "plugged in"])
def players(request, pc, usb, device):
    usb.data.append("port")
    place = {"pc": [], "port": ["--port", "port"], "plugged in": ["--handheld"]}[request.param]
    return lambda *words, status=0: pc.run("players", *words, *place, status=status)


def test_list_add_and_rename(players):
    assert players() == "1  Player 1 (me)\n"
    assert "Added Zo\u00eb Lee." in players("add", " Zoe\u0308  Lee")
    players("add", "McKay")
    assert "Player 1 is now Tom." in players("rename", "1", "Tom")
    players("rename", "mckay", "MCKAY")
    assert players() == "1  Tom (me)\n2  Zo\u00eb Lee\n3  MCKAY\n"


@pytest.mark.parametrize(
    "words, cause",
    [
        (("add", "ANN"), "already stands for player 2"),
        (("add", "me"), "already stands for player 1"),
        (("add", " "), "can't be blank"),
        (("add", "a,b"), "comma"),
        (("add", "7"), "can't be a number"),
        (("rename", "Ann", "x" * 19), "only its first 18"),
        (("rename", "Bob", "Eve"), "The players are Player 1, Ann"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(players, words, cause):
    players("add", "Ann")
    assert cause in players(*words, status=1)
    assert players() == "1  Player 1 (me)\n2  Ann\n"


def test_there_is_room_for_six(players):
    players("rename", "me", "Tom")
    for name in "ABCDE":
        players("add", name)
    assert "no room for F" in players("add", "F", status=1)


def test_listing_makes_no_files_and_options_may_come_first(pc):
    pc.run("players")
    assert not pc.folder.exists()
    assert main(["players", "--data-dir", str(pc.folder), "add", "Ann"]) == 0
    assert "2  Ann" in pc.run("players")


@pytest.mark.parametrize(
    "typed, flags, status, removed",
    [("y\n", [], 0, True), ("\n", [], 0, False), ("", [], 1, False), ("", ["--yes"], 0, True)],
)
def test_removing_asks_first_and_loses_no_game(pc, monkeypatch, typed, flags, status, removed):
    with household_in(pc.folder, "", "Ann") as home:
        total = home.daily("Ann")
    pc.run("players", "rename", "Ann", "Annie")
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    pc.run("players", "remove", *flags, "2", status=status)
    assert ("Annie" not in pc.run("players")) == removed
    assert f"Daily: 1 game, best {total}" in pc.run("scores", "--player", "Annie")


def test_who_cannot_be_removed(pc, device):
    assert "first player can't be removed" in pc.run("players", "remove", "me", status=1)
    assert "on the handheld" in pc.run("players", "remove", "2", "--port", "port", status=1)
    assert not device.requests


def test_saves_that_are_in_use_or_damaged_are_left_alone(pc):
    pc.run("players", "add", "Ann")
    with locked(pc.folder):
        assert "Ann" in pc.run("players")
        assert "another Roll Call game" in pc.run("players", "add", "Bob", status=1)
    (pc.folder / NVM_NAME).write_bytes(b"cut")
    assert "rollcall repair" in pc.run("players", "add", "Bob", status=1)
    assert (pc.folder / NVM_NAME).read_bytes() == b"cut"


def test_older_firmware_and_a_garbled_answer(pc, device):
    device.wire = faulty("player ", lambda line: line.replace("name=", "name=x"))
    assert pc.run("players", "--port", "port") == "1  Player 1 (me)\n"
    device.knows_players = False
    assert "Update it" in pc.run("players", "--port", "port", status=1)
