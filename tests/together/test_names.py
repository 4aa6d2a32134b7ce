"""What a player may be called, and the names in column headings and in a tie."""

import random

import pytest

from rollcall.errors import IllegalMove
from rollcall.play import together
from rollcall.play.names import folded
from rollcall.play.player import Player
from rollcall.play.players import Roster
from rollcall.play.players_logged import encode
from rollcall.together import PARTY
from rollcall.words import won_by
from rollcall.words.together import headings
from tests.player import Flash
from tests.together.family import saves_of, session_on
from tools.voice.vocabulary import missing


def seated(*names):
    return [Player(seat + 1, name) for seat, name in enumerate(names)]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Александра", "that name is too long: only its first 9 characters fit"),
        ("x" * 100_000, "that name is too long: only its first 18 characters fit"),
        ("Me", "Me always means the first player"),
        ("007", "a name can't be a number, which means a player who has no name"),
        ("PLAYER2", "a name can't be a number, which means a player who has no name"),
        ("émile", "the name émile is taken"),
        ("ИВАН", "the name ИВАН is taken"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refusal_gives_the_true_cause(name, cause):
    roster = Roster(session_on(Flash()))
    for good in ("Émile", "Иван", "Agent 007"):
        roster.add(good)
    with pytest.raises(IllegalMove) as refusal:
        roster.add(name)
    assert str(refusal.value) == cause


def test_two_seats_never_come_to_have_one_name():
    roster = Roster(session := session_on(saves_of(3)))
    together.start(session, PARTY, "rollcall", roster.players)
    roster.remove(roster.players[1])
    with pytest.raises(IllegalMove, match="bob is taken in a game in progress"):
        roster.rename(roster.players[0], "bob")
    roster.add("Bob")
    assert [player.name for player in roster.seated(PARTY, 3)] == ["Ann", "Bob", "Christopher"]


def test_case_is_ignored_as_unicode_has_it():
    for letter in map(chr, range(0x2000)):
        if folded(letter) != "'" and letter != "\u03a2":  # which is unassigned
            assert folded(letter).casefold() == letter.casefold()
    assert {folded(f"O{mark}Neil") for mark in "'`\xb4\u02bc\u2018\u2019"} == {"o'neil"}
    for name in ("Łucja", "Şükrü", "Ștefan", "Nguyễn", "Đức", "Οδυσσεύς", "Ґудзь", "Әлия", "Weiß"):
        assert folded(name.upper()) == folded(name) == name.casefold()


def test_stored_names_that_would_now_be_refused_still_open():
    flash, names = Flash(), ["Émile", "émile", "player2"]
    written = " ".join(f"{n + 1}={encode(name)}" for n, name in enumerate(names))
    flash.store().commit({"players": "N1 0 " + written})
    roster = Roster(session_on(flash))
    roster.rename(roster.players[1], "émile")
    roster.add("Ann")
    assert [player.name for player in Roster(session_on(flash)).players] == [*names, "Ann"]


@pytest.mark.parametrize(
    ("letters", "wanted"),
    [(2, "Sm Sa Gm Gp Zo P6"), (3, "Sam San Gma Gpa Zoe P6"), (5, "Sam Saman Gndma Gndpa Zoe P6")],
)
def test_headings_show_where_names_differ(letters, wanted):
    players = seated("Sam", "Samantha", "Grandma", "Grandpa", "Zoë", "")
    assert headings(players, letters) == wanted.split()


def test_a_page_keeps_every_script():
    assert headings(seated("Иван", "Иванна", ""), 4, any_script=True) == ["Иван", "Инна", "P3"]


def test_no_two_headings_are_ever_alike():
    chance = random.Random(24)
    for _ in range(2000):
        names = ["".join(chance.choices("Pé2e", k=chance.randrange(6))) for _ in range(6)]
        letters = chance.randrange(2, 6)
        cut = headings(seated(*names), letters, chance.random() < 0.5)
        assert len(set(cut)) == 6 and all(0 < len(each) <= letters for each in cut), names


def test_a_tie_is_one_sentence():
    assert won_by(["Ben", "Cara", "Dev"]) == "Ben, Cara and Dev share the best score."
    assert (won_by(["Ben"]), won_by([])) == ("Ben wins.", "")
    assert not missing(won_by(["Player 1", "Player 2"]))
