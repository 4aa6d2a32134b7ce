"""The page pulls a handheld, with the firmware's own answers on players and figures."""

import random

import pytest
import serial

from tests.archive.fakes import FakeHandheld, practice, practices, unplug
from tests.archive.household import everything
from tests.history.places import december, handheld, on_handheld, on_site, site_daily
from tests.site.tab import Tab

CLOCK = [2026, 12, 25, 9, 5, 7]


def pull(tab, port, meanwhile=lambda step: None, **given):
    """As src/handheld/pulling.ts does. Returns all that is said."""
    tab("begin_pull")
    given = {"arrived": "", "cut": "", "seconds": 0, "clock": CLOCK, "saving": True} | given
    while "said" not in (step := tab("step_pull", **given)):
        given |= {"arrived": ""} | (meanwhile(step) or {})
        if step["write"] is not None:
            port.write(b"" if given["cut"] else bytes.fromhex(step["write"]))
            continue
        try:
            given["arrived"] = port.read(4096).hex()
        except serial.SerialException:
            given["cut"] = "lost"
        given["seconds"] += 0.001 if given["arrived"] else 0.1
    port.replies.clear()
    return " ".join([*step["said"], step["fault"]]).strip()


def records(games):
    return [record for _, _, record in games]


def kept(tab):
    return sorted(tab.reloaded().logged())


def names(tab):
    return [it["called"] for it in tab("players")["players"]]


def test_only_what_is_new_is_fetched_even_after_a_reload():
    tab, port = Tab(), FakeHandheld(practices(0, 30))
    assert pull(tab, port) == (
        "Pulled 30 new games from the handheld. Set its clock to 2026-12-25 09:05."
    )
    assert port.requests[-1] == "date 2026-12-25 09:05:07" and port.pulled == 30
    tab = tab.reloaded()
    assert "Pulled 0 new games" in pull(tab, port)
    port.play(practices(30, 32))
    port.sent = 0
    assert "Pulled 2 new games" in pull(tab, port) and port.sent == 3
    assert kept(tab) == records(practices(0, 32))


def test_a_handhelds_players_become_players_here_with_their_own_figures():
    tab, home = Tab(), everything(handheld("Tom", "Ann", "Bob", seed=1))
    assert "Of those: 2 for Tom, 2 for Ann, 3 together." in pull(tab, home.port)
    assert names(tab) == ["Tom", "Ann", "Bob"]
    for name in names(tab):
        assert on_site(tab.reloaded(), name) == on_handheld(home, name)
    assert "Pulled 0 new games" in pull(tab, home.port) and len(names(tab)) == 3


def test_one_name_is_one_person_and_a_removed_player_stays_removed():
    tab, home = Tab(), handheld("Tom", "Ann", "Bob", seed=1)
    tab.add("Zoë", "ann")
    total = home.daily("Ann", december(24))
    pull(tab, home.port)
    assert names(tab) == ["Tom", "Zoë", "ann", "Bob"]
    assert on_site(tab, "ann")["daily"] == [1, total, total]
    tab("remove_player", id=tab("players")["players"][-1]["id"])
    home.practice("Bob")
    assert "1 for Bob" in pull(tab, home.port) and "Bob" not in names(tab)


def test_players_for_whom_there_is_no_place_keep_their_games():
    tab, home = Tab(), handheld("Tom", "Ann", seed=1)
    while not tab("players")["full"]:
        tab.add(f"P{len(names(tab))}")
    home.practice("Ann")
    assert "Ann has their games here, but can't play" in pull(tab, home.port)
    assert len(kept(tab)) == 1


def test_a_friends_handheld_stays_theirs():
    theirs, tab, port = Tab(day=24), Tab(), FakeHandheld(practices(0, 2))
    pull(theirs, port)
    tab.take_in(theirs("export_games", kind="csv")["text"], "Fay")
    port.play([practice(2)])
    assert "Pulled 1 new game for Fay from the handheld. If that is you" in pull(tab, port)
    assert not tab.history()


def test_a_wiped_a_second_and_a_restored_handheld():
    tab, first = Tab(), FakeHandheld(practices(0, 3), "aa")
    pull(tab, first)
    restored = first.copy()
    first.play(practices(3, 5))
    restored.play(practices(5, 8))
    for port in (first, FakeHandheld(practices(8, 10), "bb"), restored, first):
        pull(tab, port)
    assert kept(tab) == records(practices(0, 10))


def test_gaps_are_told_once_and_games_that_do_not_replay_are_set_aside():
    day, total, record = practice(9)
    tab, port = Tab(), FakeHandheld([*practices(0, 5), (0, 0, ""), (day, total + 1, record)])
    del port.log[1], port.log[4]
    said = pull(tab, port)
    assert "overwrote 1 game that this browser never got" in said
    assert "could not read 1 game" in said and f"the moves make {total}" in said
    port.sent, tab = 0, tab.reloaded()
    said = pull(tab, port)
    assert "Pulled 0 new games" in said and "The handheld" not in said and port.sent == 1


@pytest.fixture
def week():
    """The handheld has the 21st and 22nd, and the browser the 23rd and 24th."""
    home = handheld("Tom", seed=1)
    home.daily("Tom", december(21)), home.daily("Tom", december(22))
    return site_daily(site_daily(Tab(), 23), 24).reloaded(25), home


def test_the_figures_are_handed_back_once(week):
    tab, home = week
    assert "Brought its streaks and bests up to date for Tom." in pull(tab, home.port)
    assert on_handheld(home, "Tom") == on_site(tab, "Tom") and tab("home")["streak"] == 4
    assert "Brought" not in pull(tab, home.port)


def test_a_browser_that_knows_less_takes_nothing_away(week):
    tab, home = week
    tab("start_practice", code="", rules="rollcall")
    tab.finish("practice")
    pull(tab, home.port)
    before, other = on_handheld(home, "Tom"), Tab(day=24).reloaded(25)
    pull(other, home.port)
    assert on_handheld(home, "Tom") == before != on_site(other, "Tom")


def test_a_repeat_and_a_game_that_was_given_away_leave_the_handhelds_figures():
    home = handheld("Tom", "Ann", seed=1)
    home.daily("Tom", december(24)), home.practice("Tom")
    tab = site_daily(Tab(), 24).reloaded(25)
    pull(tab, home.port)
    assert on_handheld(home, "Tom")["daily"][0] == 1
    (game,) = [it for it in tab.history() if it["title"] == "Practice"]
    tab("move_game", serial=game["serial"], to="Ann")
    pull(tab, home.port)
    assert "practice" in on_handheld(home, "Ann") and "practice" not in on_handheld(home, "Tom")
    assert on_handheld(home, "Tom") == on_site(tab, "Tom")


def test_a_game_in_progress_here_goes_on(week):
    tab, home = week
    tab("start_daily")
    tab.turn("daily")
    before = tab("game", mode="daily")["at"]
    pull(tab, home.port)
    assert tab.reloaded()("game", mode="daily")["at"] == before


def test_a_cable_pulled_at_any_line_loses_nothing(week):
    tab, home = week
    for lines in range(99):
        left = iter(range(lines, 0, -1))
        home.port.wire = lambda line, left=left: line + "\r\n" if next(left, 0) else unplug(line)
        tab = tab.reloaded()
        said = pull(tab, home.port)
        assert len(kept(tab)) >= 2 + home.port.pulled
        if "connection was lost" not in said:
            break
    assert 10 < lines < 98 and len(kept(tab)) == 4
    assert on_handheld(home, "Tom") == on_site(tab, "Tom")


def test_stopping_keeps_what_has_arrived():
    tab, port = Tab(), FakeHandheld(practices(0, 20))
    said = pull(tab, port, lambda step: port.sent >= 8 and {"cut": "stopped"})
    assert said == "Pulled 8 new games from the handheld. You stopped it."
    assert kept(tab) == records(practices(0, 8))
    assert "Pulled 12 new games" in pull(tab, port)


def test_a_noisy_wire():
    tab, port, noise = Tab(), FakeHandheld(practices(0, 50)), random.Random(1)
    port.wire = lambda line: line.replace("S1", "S\xff", noise.random() < 0.1) + "\r\n"
    pull(tab, port)
    assert kept(tab) == records(practices(0, 50))


def test_progress_only_rises():
    seen = []
    pull(Tab(), FakeHandheld(practices(0, 20)), lambda step: seen.append(step["percent"]))
    assert seen == sorted(seen) and len(set(seen)) > 20 and seen[-1] == 100


def test_the_handheld_is_told_only_of_games_that_are_saved():
    tab, port = Tab(), FakeHandheld(practices(0, 3))
    assert "not saving" in pull(tab, port, saving=False)
    assert port.pulled == 0 and port.requests[-1] == "players"
    tab, seen = Tab(), []
    port.on_pulled = lambda: seen.append(len(kept(tab)))
    pull(tab, port)
    assert seen == [3]


def test_another_tab_saves_at_every_step(week):
    tab, home = week
    themes = []

    def save_elsewhere(step):
        other = tab.reloaded()
        themes.append(len(themes) + 1)
        other("change_setting", name="theme", value=themes[-1])
        tab.saves = other.saves
        tab("open", saves=other.saves)

    assert "Pulled 2 new games" in pull(tab, home.port, save_elsewhere)
    assert tab.reloaded()("settings")["theme"] == themes[-1]
    assert on_handheld(home, "Tom") == on_site(tab.reloaded(), "Tom") and len(kept(tab)) == 4


def test_saves_that_are_cleared_meanwhile_do_not_pass_over_earlier_games():
    tab, port = Tab(), FakeHandheld(practices(0, 5))
    pull(tab, port)
    port.play(practices(5, 7))

    def clear(step):
        if step["doing"].startswith("Checking"):
            tab.saves = ""
            tab("open", saves="")

    assert "replaced meanwhile" in pull(tab, port, clear)
    assert "Pulled 7 new games" in pull(tab, port)


@pytest.mark.parametrize(
    "says, told",
    [(b"", "No handheld answered on this port. A handheld has two"), (b">>> ", "console port")],
)
def test_the_wrong_port(says, told):
    tab, port = Tab(), FakeHandheld()
    said = iter([says])
    port.read = lambda size: next(said, b"")
    assert told in pull(tab, port) and not tab.saves


def test_a_device_that_the_saves_could_not_hold_is_refused():
    tab = Tab()
    assert "garbled" in pull(tab, FakeHandheld(practices(0, 1), "0x12")) and not tab.saves


def test_a_computer_that_does_not_know_the_year_does_not_pass_it_on(week):
    tab, home = week
    assert "was not set" in pull(tab, home.port, clock=[1970, 1, 1, 0, 0, 0])
    assert home.port.requests[-1] == "pulled 2"


def test_a_first_pull_that_is_cut_off_anywhere_gives_nobody_anothers_games():
    for lines in range(20):
        tab, home, left = Tab(), handheld("Tom", "Ann", seed=1), iter(range(lines, 0, -1))
        tab("rename_player", id=1, name="Ann")
        home.practice("Tom"), home.practice("Tom"), home.practice("Ann")
        home.port.wire = lambda line, left=left: line + "\r\n" if next(left, 0) else unplug(line)
        pull(tab, home.port)
        home.port.wire = FakeHandheld().wire
        pull(tab, home.port)
        assert names(tab) == ["Ann", "Tom"]
        assert [on_site(tab, name)["practice"][0] for name in names(tab)] == [1, 2]
