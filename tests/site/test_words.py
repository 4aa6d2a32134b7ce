"""The site's words and figures mean what they say."""

import pytest

from tests.site.tab import Tab


@pytest.mark.parametrize("rounds", [0, 4])
def test_giving_up_is_not_counted_among_the_choices(rounds):
    tab = Tab()
    tab("start_daily")
    for _ in range(rounds):
        tab.turn("daily")
    review = tab("review", serial=tab("finish", **tab.at("daily"))["logged"])
    parts = review["expected"] + review["luck"] - review["lost"] - review["forfeited"]
    assert parts == review["score"] and review["forfeited"] > 100
    assert abs(review["lost"] - sum(each["lost"] for each in review["rounds"])) <= rounds / 2
    if not rounds:
        assert (review["noMistakes"], review["toRetry"]) == ("No move was made.", [])


@pytest.mark.parametrize("mode", ["party", "pad"])
def test_a_game_of_several_says_that_it_has_no_hints(mode):
    tab = Tab()
    tab("start_together", mode=mode, rules="rollcall", ids=[1, *tab.add("Ann")])
    assert tab.refusal("hint", **tab.at(mode)).startswith("No hints ")


@pytest.mark.parametrize("count", range(2, 7))
def test_no_two_columns_have_one_heading(count):
    tab = Tab()
    names = ["Great-grandma Sam", "Great-grandpa Sam", "Sam", "Samantha", "Мария", "Марина"]
    tab("start_together", mode="pad", rules="rollcall", ids=tab.add(*names[:count]))
    seats = tab("game", mode="pad")["seats"]
    assert len({seat["heading"] for seat in seats}) == len({seat["tag"] for seat in seats}) == count


def test_a_tie_is_one_sentence():
    tab = Tab()
    tab("start_together", mode="pad", rules="rollcall", ids=tab.add("Ben", "Cara", "Dev"))
    for turn in range(39):
        tab.enter("12346")
        tab("score", **tab.at("pad"), line=turn // 3)
    result = tab("result", serial=tab("finish", **tab.at("pad"))["logged"])
    assert result["winners"] == "Ben, Cara and Dev share the best score."
