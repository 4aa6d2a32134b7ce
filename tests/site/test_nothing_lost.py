"""What a player has begun or chosen on the site stays, until they say otherwise."""

import pytest

from tests.site.tab import CHRISTMAS, CHRISTMAS_EVE, PRACTICE, SAVES, Tab


def test_a_challenge_outlasts_todays_daily():
    tab = Tab()
    tab("play_shared", text=CHRISTMAS_EVE)
    for _ in range(3):
        tab.turn("daily")
    left = tab.at("daily")
    assert tab("start_daily") == "Your replay of 24 Dec 2026 is kept, on Home."
    tab.turn("daily")
    tab = tab.reloaded()
    (replay,) = tab("home")["replays"]
    assert (replay["subtitle"], replay["progress"]) == ("24 Dec 2026", "Replay 4/13")
    assert tab("shared_game", text=CHRISTMAS_EVE)["underWay"] and not tab.logged()
    assert "25 December" in tab.refusal("start_daily", date=replay["date"])
    tab.finish("daily")
    tab("start_daily", date=replay["date"])
    assert tab.at("daily") == left
    assert tab("comparisons", serial=tab.finish("daily"), text="")[0]["theirs"] == 261
    assert tab("home")["streak"] == 1 and not tab("home")["replays"]


@pytest.mark.parametrize(
    ("link", "mode"), [(CHRISTMAS_EVE, "daily"), (CHRISTMAS, "daily"), (PRACTICE, "practice")]
)
def test_a_challenge_with_no_move_outlasts_a_reload(link, mode):
    tab = Tab()
    tab("play_shared", text=link)
    assert tab.reloaded()("game", mode=mode) == tab("game", mode=mode)
    assert tab.reloaded()("shared_game", text=link)["underWay"]


def test_only_a_practice_game_that_nobody_would_miss_is_replaced_unasked():
    tab = Tab()
    tab("start_practice", code="", rules="rollcall")
    assert not tab("home")["games"]["practice"]["begun"]
    tab("play_shared", text=PRACTICE)
    assert tab("home")["games"]["practice"]["begun"]


def test_a_challenge_that_was_given_up_can_be_played_again():
    tab = Tab()
    tab("play_shared", text=CHRISTMAS_EVE)
    tab("finish", **tab.at("daily"))
    assert tab("shared_game", text=CHRISTMAS_EVE)["gaveUp"]
    tab("play_shared", text=CHRISTMAS_EVE)
    serial = tab.finish("daily")
    shown = tab("shared_game", text=CHRISTMAS_EVE)
    assert (shown["played"], shown["gaveUp"]) == (serial, False)


def test_the_chosen_rules_and_players_outlast_a_reload():
    tab = Tab(SAVES)
    (third,) = tab.add("Cara")
    tab("choose_rules", mode="party", rules="yatzy")
    tab("choose_rules", mode="practice", rules="joker")
    tab("choose_player", id=2, chosen=False)
    tab = tab.reloaded()
    assert tab("next_game", mode="party") == {"rules": "yatzy", "ids": [1, third]}
    assert tab("home")["practiceRules"]["key"] == "joker"
    tab("play_as", id=2)
    assert tab("home")["practiceRules"]["key"] == "rollcall"


def test_play_again_has_that_games_rules_and_players():
    tab = Tab()
    ann, ben, cara = tab.add("Ann", "Ben", "Cara")
    tab("start_together", mode="pad", rules="yatzy", ids=[ann, ben])
    older = tab.finish("pad")
    assert tab("next_game", mode="pad") == {"rules": "yatzy", "ids": [ann, ben]}
    tab("start_together", mode="pad", rules="joker", ids=[1, cara])
    tab("choose_as_in", serial=older)
    assert tab("next_game", mode="pad") == {"rules": "yatzy", "ids": [ann, ben]}
