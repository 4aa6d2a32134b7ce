"""The site shows each game as its own player's, and on its own day."""

import json

import pytest

from tests.site.tab import CHRISTMAS, SAVES, Tab


def test_a_tab_stays_with_its_player_through_a_reload():
    first = Tab(SAVES)
    first("start_daily")
    second = Tab(first.saves)
    second("play_as", id=2)
    second("start_daily")
    first("open", saves=second.saves)
    first = Tab(second.saves, player=first.reply["player"])
    assert first("game", mode="daily")["player"] == "Ann"
    assert first("result", serial=first.finish("daily"))["player"] == "Ann"
    assert Tab(first.saves)("game", mode="daily")["player"] == "Zoë"


def test_a_removed_players_move_never_lands_in_anothers_daily():
    first = Tab(SAVES)
    first("start_daily")
    first("play_as", id=2)
    first("start_daily")
    meant, second = first.at("daily"), Tab(first.saves)
    second("remove_player", id=2)
    first("open", saves=second.saves)
    assert first.reply["notice"] == "This tab's player has been removed. It is now Ann's."
    assert "not made" in first.refusal("score", **meant, line=0)


def test_someone_alone_is_not_named():
    tab = Tab()
    tab("rename_player", id=1, name="Ann")
    tab("start_daily")
    assert tab("game", mode="daily")["player"] == ""


def test_each_players_row_has_their_own_total():
    tab = Tab()
    ids = tab.add("Ann", "Ben")
    tab("start_together", mode="party", rules="rollcall", ids=ids)
    result = tab("result", serial=tab.finish("party"))
    totals = {seat["name"]: seat["sheet"]["total"] for seat in result["seats"]}
    assert totals["Ann"] != totals["Ben"]
    assert not tab.history()
    (row,) = tab.history(own=False)
    assert row["total"] is None and row["detail"].endswith(result["winners"][:-1])
    for id, name in zip(ids, ["Ann", "Ben"], strict=True):
        tab("play_as", id=id)
        assert [row["total"] for row in tab.history()] == [totals[name]]
        assert not tab.history(own=False)


def test_an_unused_first_player_only_makes_up_the_numbers():
    tab = Tab()
    ids = tab.add("Ann")
    assert tab("next_game", mode="party")["ids"] == [1, *ids]
    assert tab("next_game", mode="pad")["ids"] == ids
    ids += tab.add("Ben", "Cara")
    assert tab("next_game", mode="party")["ids"] == ids
    tab("choose_player", id=1, chosen=True)
    assert tab("next_game", mode="party")["ids"] == [1, *ids]


def test_a_first_player_who_has_played_is_ticked_without_a_name():
    tab = Tab()
    tab("start_daily")
    ids = tab.add("Ann", "Ben")
    assert tab("next_game", mode="party")["ids"] == [1, *ids]


@pytest.mark.parametrize("removed", ["Ben", "Cara"])
def test_no_two_seats_come_to_have_one_name(removed):
    tab = Tab()
    names = ["Ann", "Ben", "Cara"]
    ids = dict(zip(names, tab.add(*names), strict=True))
    tab("start_together", mode="party", rules="rollcall", ids=list(ids.values()))
    tab.turn("party")
    tab("remove_player", id=ids[removed])
    assert "in a game in progress" in tab.refusal("rename_player", id=ids["Ann"], name=removed)
    tab.add(removed)
    tab = tab.reloaded()
    assert [seat["name"] for seat in tab("game", mode="party")["seats"]] == names
    seats = tab("result", serial=tab.finish("party"))["seats"]
    assert sorted(seat["name"] for seat in seats) == [it + " (2)" * (it == removed) for it in names]


def test_a_hand_over_is_still_one_after_a_reload():
    tab = Tab(SAVES)
    tab("start_together", mode="party", rules="rollcall", ids=[1, 2])
    tab.turn("party")
    assert tab.reloaded()("game", mode="party")["handOver"]
    tab("roll", **tab.at("party"))
    assert not tab.reloaded()("game", mode="party")["handOver"]


def test_yesterdays_daily_is_not_todays_progress():
    tab = Tab(SAVES)
    tab("start_daily")
    tab.turn("daily")
    home = tab.reloaded(26)("home")
    told = "The Daily of 25 December 2026 is unfinished, at round 2."
    assert home["unfinished"] == told and not home["games"]["daily"]["today"]
    assert home["ranking"][0]["state"] == "Waiting. " + told


def test_a_daily_with_no_move_makes_way_at_midnight():
    tab = Tab()
    tab("start_daily")
    tab.today = [2026, 12, 26]
    home = tab("home")
    assert home["open"] and not home["games"]["daily"]
    tab("start_daily")
    assert tab("game", mode="daily")["subtitle"] == "26 Dec 2026"


def test_a_daily_from_elsewhere_never_makes_a_replay_of_an_earlier_today():
    tab = Tab(day=23)
    tab("keep_as_own", text=CHRISTMAS)
    for day in (23, 24):
        tab = tab.reloaded(day)
        assert tab("home")["open"] and tab("home")["streak"] == day - 23
        tab("start_daily")
        tab.finish("daily")
    assert tab.reloaded(25)("home")["streak"] == 3
    tab = tab.reloaded(26)
    tab("start_daily")
    assert "Streak 4." in tab("result", serial=tab.finish("daily"))["standing"]


def test_a_daily_from_elsewhere_joins_the_streak_when_its_day_comes():
    tab = Tab(day=20)
    tab("keep_as_own", text=CHRISTMAS)
    assert tab("home")["streak"] == 0
    home = tab.reloaded(25)("home")
    assert (home["streak"], home["open"], home["total"]) == (1, False, 130)


def test_a_date_marked_as_wrong_is_used_up_and_joins_no_streak():
    tab = Tab(day=25)
    tab("start_daily")
    tab.finish("daily")
    tab = tab.reloaded(24)
    tab("correct_date")
    tab("start_daily")
    tab.finish("daily")
    home = tab.reloaded(25)("home")
    assert (home["streak"], home["open"]) == (1, False)
    tab = tab.reloaded(26)
    tab("start_daily")
    assert "Streak 1." in tab("result", serial=tab.finish("daily"))["standing"]


def test_a_damaged_game_of_several_is_kept_and_does_not_hide_the_history():
    saves = json.loads(SAVES)
    damaged = saves["games"][11][2] = saves["games"][11][2].replace("-", "-AAA")
    tab = Tab(json.dumps(saves))
    assert len(tab.history()) == 12 and damaged in tab.logged()
