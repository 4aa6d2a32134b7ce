"""The flags of `rollcall play` that choose players and rules."""

import random

import pytest

from rollcall.store import Store
from rollcall_host.saves import open_saves
from rollcall_host.simulator import window
from tests.play.typist import every_line


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players Ann,Bob,ANN", "ANN is named twice"),
        ("--players me,1", "Player 1 is named twice"),
        ("--players Ann,,Bob", "can't be blank"),
        ("--players Ann", "2 to 6 players, not 1"),
        ("--players a,b,c,d,e,f,g", "2 to 6 players, not 7"),
        ("--players a,b,c,d,e,f --player g", "no room"),
        ("--players Ann,Bartholomew-the-Second", "too long"),
        ("--players Ann,7", "can't be a number"),
        ("--player Ann,Bob", "comma"),
        ("--mode cards --players a,b,c,d,e", "1 to 4 players, not 5"),
        ("--mode cards --players Ann --player Bob", "a game for one"),
        ("--mode daily --players Ann,Bob", "for one player"),
        ("--mode party --player Ann --rules joker --players Bob", "not 1"),
        ("--mode party --rules joker", "--players Ann,Bob"),
        ("--mode daily --rules yatzy --player Ann", "always Roll Call"),
        ("--mode table --rules joker", "has its own rules"),
    ],
)
@pytest.mark.parametrize("form", ["--text", "--headless"])
def test_refused_flags_name_the_cause_and_add_nobody(typist, flags, cause, form):
    assert cause in typist.refused(flags, form)
    assert typist.stored("players") == ""


def test_a_full_roster_names_its_players_and_the_way_out(typist):
    typist("--players a,b,c,d,e,f")
    error = typist.refused("--player g")
    assert "a, b, c, d, e, f" in error and "rollcall players remove" in error


def test_a_player_is_found_however_the_name_is_typed_and_is_not_remembered(typist):
    typist("--player Zoe\u0308", "score chance")
    for name in ("ZOË", "2", "player2"):
        assert typist(f"--player {name}")[:2] == [
            "Playing as Zoë.",
            "Going on with the game in progress.",
        ]
    assert typist("")[:2] == ["Playing as Player 1.", "Daily, 25 December 2026."]


def test_a_name_is_only_text(typist):
    said = typist("--players \x1b[2J%s,{0}\u202e", "sheets", "scores", "players")
    assert said[0] == "Pass and play: [2J%s, {0}."


@pytest.mark.parametrize(
    ("first", "other"),
    [
        ("--players Ann,Bob", "--players Ann,Cat"),
        ("--players Ann,Bob", "--players Bob,Ann"),
        ("--players Ann,Bob --rules joker", "--mode party --rules yatzy"),
        ("--mode pad --players Ann,Bob", "--mode pad --player Cat"),
        ("--rules yatzy", "--rules rollcall"),
        ("--mode table --players Ann,Bob", "--mode table --players Ann,Cat"),
    ],
)
def test_other_flags_replace_a_game_with_moves_only_if_a_person_agrees(typist, first, other):
    typist(first, "zero ones", "score ones", "jack 4")
    going_on, players = typist(first), typist.stored("players")
    assert "Going on with the game in progress." in going_on
    assert "would discard" in typist.refused(other)
    assert "would discard" in typist.refused(other, "--headless")
    assert typist(other, "no", at_terminal=True)[-1] == "Nothing has changed."
    assert (typist(first), typist.stored("players")) == (going_on, players)
    assert "Going on with the game in progress." not in typist(other, "yes", at_terminal=True)
    assert "Going on with the game in progress." not in typist(first)  # it had no moves


def test_a_party_with_no_names_is_for_those_who_played_last(typist):
    typist("--players Ann,Bob --rules yatzy", *every_line("yatzy", 2))
    assert typist("--mode party")[0] == "Pass and play: Ann, Bob."


def test_a_named_player_gets_their_own_games_and_not_the_party(typist):
    typist("--players Ann,Bob", "score ones")
    assert typist("--player Bob")[1] == "Daily, 25 December 2026."


@pytest.mark.parametrize("flags", ["", "--mode pad"])
def test_a_shared_save_that_cannot_be_read_is_kept_aside(typist, flags):
    with open_saves(typist.folder) as (nvm, file):
        Store(nvm, file, random.randbytes).commit({"pad": "T2Swhatever-", "mode": "pad"})
    assert any("set aside" in line for line in typist(flags))
    assert typist.stored("xpad") == "T2Swhatever-"


def test_cards_seats_the_names_and_shares_the_tally(typist):
    win = ["jack 4", "take", "queen 3", "take", "king 2", "take", "ace 1", "take"]
    flags = "--mode table --players Zoë,Bob"
    assert "No score on the Jack. Zoë lost." in " ".join(typist(flags, "miss", "miss", "miss"))
    assert typist(flags, *win)[-6:] == [
        "Zoë: Jack lost.",
        "Bob: Jack 4. Queen 3. King 2. Ace 1. Total 10.",
        "Bob wins.",
        "Bob: wins 1 of 1.",
        "Zoë: wins 0 of 1.",
        "Final score 10",
    ]
    assert "25 December 2026, Table, 2 players: lost." in typist("--player Zoë", "history")


def test_the_window_opens_the_named_players_game_under_the_named_rules(typist, monkeypatch):
    opened = []

    class Glance:
        def __init__(self, app, _):
            self.run = lambda: opened.append((app.session.player, app.session.saved("practice")))

    monkeypatch.setattr(window, "display_is_available", lambda: True)
    monkeypatch.setattr(window, "Window", Glance)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert typist.run("--player Ann --rules joker")[0] == 0
    assert [(player, saved[:3]) for player, saved in opened] == [(2, "J1P")]
    assert typist.stored("player") == typist.stored("practice") == ""
