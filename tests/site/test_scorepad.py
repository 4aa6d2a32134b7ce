"""Entering, undoing and correcting on the site's scorepad."""

import pytest

from tests.site.tab import Tab, lines

TURNS = [("33312", "Threes"), ("66612", "Sixes"), ("12345", "Large run"), ("22234", "Chance")]


def score(tab, name):
    return tab("score", **tab.at("pad"), line=lines(tab("entry")["sheet"])[name]["line"])


def pad_after(turns, rules="rollcall", names=("Ann", "Ben")):
    tab = Tab()
    tab("start_together", mode="pad", rules=rules, ids=tab.add(*names))
    for faces, name in turns:
        tab.enter(faces)
        score(tab, name)
    return tab


def correct(tab, seat, name):
    game = tab("game", mode="pad")
    turn = lines(game["seats"][seat]["sheet"])[name]["turn"]
    return tab("begin_correction", at=game["at"], turn=turn)["said"]


def test_entered_faces_outlast_a_reload_but_not_their_game():
    tab = pad_after([])
    tab.enter("425")
    tab = tab.reloaded()
    assert tab("entry")["faces"] == [4, 2, 5] and tab("home")["games"]["pad"]["begun"]
    assert tab.refusal("score", **tab.at("pad"), line=0) == "Enter the five dice first."
    tab("start_together", mode="pad", rules="rollcall", ids=[1])
    assert tab("entry")["faces"] == []


def test_undo_takes_a_face_first_and_says_whose_turn_went():
    tab = pad_after(TURNS[:2])
    tab.enter("4")
    assert tab("undo", **tab.at("pad"))["said"] == "4 taken back."
    assert tab("undo", **tab.at("pad"))["undone"] == "Undone: Ben, 18 in Sixes."


def test_a_correction_gives_the_game_that_the_right_entry_would_have():
    tab = pad_after(TURNS)
    tab.enter("55")
    assert correct(tab, 1, "Sixes").startswith("Correcting round 1: Ben, 18 in Sixes.")
    tab.enter("666")
    tab = tab.reloaded()
    tab.enter("62")
    assert score(tab, "Sixes")["said"] == "Round 1 is now: Ben, 24 in Sixes. Total 37."
    right = pad_after([TURNS[0], ("66662", "Sixes"), *TURNS[2:]])
    right.enter("55")
    assert tab("game", mode="pad") == right("game", mode="pad")
    assert tab("entry") == right("entry")


def test_a_correction_keeps_the_dice_and_offers_no_line_that_is_filled_later():
    tab = pad_after(TURNS)
    correct(tab, 0, "Threes")
    entry = tab("entry")
    sheet = lines(entry["sheet"])
    assert entry["faces"] == [1, 2, 3, 3, 3] and sheet["Threes"]["pays"] == 9
    assert (sheet["Large run"]["filled"], sheet["Large run"]["pays"]) == (40, None)
    score(tab, "Three of a kind")
    sheet = lines(tab("entry")["sheet"])
    assert (sheet["Threes"]["filled"], sheet["Three of a kind"]["filled"]) == (None, 12)


def test_a_correction_that_is_called_off_changes_nothing():
    tab = pad_after(TURNS)
    before = tab("game", mode="pad"), tab("entry")
    correct(tab, 0, "Threes")
    tab.enter("6")
    for _ in range(2):
        tab("undo", **tab.at("pad"))
    assert (tab("game", mode="pad"), tab("entry")) == before


def test_the_first_turn_can_be_corrected_after_the_last():
    tab = pad_after([("11123", "Ones")], names=["Ann"])
    while not tab("game", mode="pad")["ended"]:
        tab.turn("pad")
    correct(tab, 0, "Ones")
    tab.enter("11113")
    score(tab, "Ones")
    serial = tab("finish", **tab.at("pad"))["logged"]
    assert lines(tab("result", serial=serial)["seats"][0]["sheet"])["Ones"]["filled"] == 4


@pytest.mark.parametrize(("first", "more"), [("55555", ", and adds an extra 100"), ("12345", "")])
def test_a_joker_names_the_line_that_it_must_go_in(first, more):
    tab = pad_after([(first, "Roll Call")], "joker", ["Ann"])
    tab.enter("44444")
    assert tab("entry")["fiveAlike"] == f"A joker! It must go in Fours{more}."
