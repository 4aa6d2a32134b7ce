"""Rivals through the page's bridge."""

from rollcall.together.parsing import parse
from tests.site.tab import Tab


def rivals_move(tab, hurry=False):
    return tab("make_rivals_move", at=tab.at("party")["at"], hurry=hurry)


def test_nobody_moves_in_anothers_turn():
    tab = Tab()
    tab("start_against", level="s")
    at = tab.at("party")
    assert tab.refusal("make_rivals_move", at=at["at"], hurry=False) == "It is not a rival's turn."
    tab("score", **at, line=12)
    for request, given in (("roll", {}), ("hold", {"die": 0}), ("score", {"line": 0})):
        assert tab.refusal(request, **tab.at("party"), **given) == "It is Strong's turn."


def test_a_move_is_shown_and_then_made_even_after_a_reload():
    tab = Tab()
    tab("start_against", level="p")
    tab("score", **tab.at("party"), line=12)
    shown = tab("show_rivals_move", at=tab.at("party")["at"])
    tab = tab.reloaded()
    board = tab("game", mode="party")["board"]
    held = [str(face) for face, on in zip(board["dice"], board["held"], strict=True) if on]
    assert shown == {"said": f"Holds {' '.join(held)}.", "line": None}
    assert rivals_move(tab)["said"].startswith("Rolls ")
    assert rivals_move(tab, True)["said"].endswith("Player 1's turn.")
    assert parse(tab.at("party")["at"].split()[1]).turns == 2


def test_a_game_ends_with_reasons_a_verdict_and_a_rung():
    tab = Tab()
    tab("start_against", level="b")
    for line in range(13):
        tab("score", **tab.at("party"), line=line)
        assert bool(tab("game", mode="party")["needs"]) == (line == 12)
        serial = rivals_move(tab, True)["logged"]
    result = tab("result", serial=serial)
    assert (result["winners"], result["cheered"]) == ("Beginner wins.", False)
    assert tab("rivals_reasons", serial=serial)[0]["title"].startswith("Beginner: score ")
    assert tab("review", serial=serial)["score"] == result["seats"][1]["sheet"]["total"]
    assert tab("verdict", serial=serial, percent=100)["words"]["match"].endswith("Beginner rival")
    assert tab("rivals")["levels"][0]["tally"] == "Wins 0 of 1"
    assert "Only a Daily or a Practice game" in tab.refusal("share", serial=serial, site="")
    (ann,) = tab.add("Ann")
    tab("play_as", id=ann)
    assert [row["serial"] for row in tab.history(own=False)] == [serial]


def test_rivals_join_friends_up_to_six_seats_and_only_under_our_rules():
    tab = Tab()
    for level in "bbcsp":
        tab("seat_rival", level=level, more=True)
    assert tab.refusal("seat_rival", level="p", more=True) == "The table has 6 seats."
    tab("seat_rival", level="b", more=False)
    ids = [1, *tab.add("Ann")]
    assert "only by Roll Call's rules" in tab.refusal(
        "start_together", mode="party", rules="joker", ids=ids
    )
    tab("start_together", mode="party", rules="rollcall", ids=ids)
    names = [seat["name"] for seat in tab("game", mode="party")["seats"]]
    assert names == ["Player 1", "Ann", "Beginner", "Casual", "Strong", "Perfect"]
