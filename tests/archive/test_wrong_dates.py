"""A date that was set by mistake, a PC whose clock is wrong, and the end of a streak."""

import re
from pathlib import Path

import pytest

from tests.archive.fakes import FakeHandheld, daily, practice


@pytest.fixture(autouse=True)
def _tenth_of_march(set_today):
    set_today("2026-03-10")


def march(*days):
    return [daily(f"2026-03-{day:02}") for day in days]


def listed(pc, *flags):
    return [int(number) for number in re.findall(r"^ +(\d+)  ", pc.run("scores", *flags), re.M)]


def streak(pc):
    (current,) = re.findall(r"^Streak: (\d+) day", pc.run("scores"), re.M)
    pc.run("report", "r.html")
    assert f"Daily streak</dt><dd>{current}<" in Path("r.html").read_text("utf-8")
    return int(current)


@pytest.mark.parametrize("mistake", ["2026-03-11", "2026-03-20", "2027-03-10"])
@pytest.mark.parametrize("pulled_on", ["2026-03-10", "2026-03-15"])
def test_a_date_that_was_put_right_is_not_the_latest(pc, set_today, mistake, pulled_on):
    if mistake < pulled_on:  # it had come by then, so nothing shows that it was a mistake
        pulled_on = "2026-03-10"
    set_today(pulled_on)
    pc.pull([*march(8, 9), daily(mistake), practice(1, mistake), *march(10)])
    for today in (pulled_on, "2028-01-01"):
        set_today(today)
        assert listed(pc) == listed(pc, "--all") == [1, 2, 3, 4, 5]
        assert pc.run("review").startswith("Game 5:")
        assert "10 Mar 2026" in pc.run("scores", "--share") and "Streak: 3 days" in pc.out
    assert mistake in pc.run("scores") and pc.run("review", mistake).startswith("Game 3:")
    set_today("2026-03-10")
    assert streak(pc) == 3


def test_until_then_it_is_the_game_just_played(pc):
    pc.pull([*march(9, 10), practice(1, "2027-03-10"), practice(2, "2027-03-11")])
    assert listed(pc) == [1, 2, 3, 4]


def test_a_later_game_on_another_device_comes_after_it(pc, set_today):
    pc.pull(FakeHandheld([practice(1, "2027-03-10")], "aa"))
    set_today("2026-03-12")
    pc.pull(FakeHandheld([practice(2, "2026-03-01"), practice(3, "2026-03-11")], "bb"))
    assert listed(pc) == [2, 1, 3]


def test_more_misdated_games_than_a_listing_holds(pc):
    pc.pull([*(practice(code, "2027-01-01") for code in range(25)), *march(9, 10)])
    assert listed(pc) == list(range(8, 28))


def test_the_pcs_own_clock_was_ahead(pc, set_today):
    set_today("2030-01-01")
    pc.pull(device := FakeHandheld([daily("2030-01-01"), practice(1)]))
    set_today("2026-03-10")
    device.play(march(10))
    pc.pull(device)
    assert listed(pc) == [1, 2, 3]


def test_the_ranking_is_of_the_latest_real_daily(pc, other_pc):
    games = [daily("2027-01-01"), *march(10)]
    other_pc.pull(FakeHandheld(games, "bb"))
    other_pc.run("export", "friend.csv")
    pc.pull(games)
    pc.run("import", "friend.csv", "--as", "friend")
    assert "Daily of 10 Mar 2026" in pc.run("scores")
    pc.run("report", "r.html")
    page = Path("r.html").read_text("utf-8")
    assert page.rindex("10 Mar 2026") < page.rindex("1 Jan 2027")


@pytest.mark.parametrize(
    "then, expected",
    [
        ([], 2),
        ([daily("2026-03-10", rounds=2)], 0),
        ([daily("2026-03-10", rounds=2), daily("2026-03-10", flags="r")], 0),
        ([*march(10), daily("2026-03-10", rounds=2, flags="r")], 3),
        ([*march(10), daily("2026-03-11", rounds=2)], 0),  # a handheld in another time zone
        ([daily("2026-03-10", rounds=2), *march(11)], 1),
        ([daily("2026-03-11", rounds=2), *march(10)], 3),  # a mistake, put right
        ([daily("2027-01-01", rounds=2)], 2),
    ],
)
def test_giving_up_ends_the_streak(pc, then, expected):
    pc.pull([*march(8, 9), *then])
    assert streak(pc) == expected
    assert expected or "Streak" not in pc.run("scores", "--share")


@pytest.mark.parametrize("wrong", ["1970-01-03", "2150-01-01"])
def test_a_pc_that_does_not_know_the_date(pc, set_today, wrong):
    set_today(wrong)
    device = FakeHandheld([*march(8, 9), practice(1)])
    assert f"clock was not set: the PC's clock says {wrong}" in pc.pull(device)
    assert not any(request.startswith("date") for request in device.requests)
    assert "Set the clock" in pc.run("report", status=1)
    assert "Streak: unknown, since the PC's clock" in pc.run("scores")
    assert "9 Mar 2026" in pc.run("scores", "--share") and pc.run("export").count("rc-") == 3
    set_today("2026-03-10")
    assert listed(pc) == [1, 2, 3]
