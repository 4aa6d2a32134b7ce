"""`pull` tells a handheld what was played elsewhere."""

import pytest

from rollcall import calendar
from rollcall.history import told
from tests.archive.fakes import FakeHandheld, daily, faulty, unplug
from tests.history.places import (
    december,
    handheld,
    on_handheld,
    on_pc,
    text_daily,
    text_play,
)
from tests.play.typist import every_line
from tests.player import Player


class Cable:
    """Joins `pull` to the firmware's own data port."""

    def __init__(self, player):
        self._player, self.requests = player, []

    def write(self, data):
        self.requests += data.decode("latin-1").split("\n")
        self._player.port.to_board += data

    def read(self, size):
        self._player.wait(20)
        data, self._player.port.to_host = self._player.port.to_host, b""
        return data

    def close(self):
        pass


@pytest.fixture
def week(pc):
    """The handheld has the 21st and 22nd, and the PC the 23rd to the 25th and a Practice game."""
    home = handheld("Tom", "Ann", seed=1)
    for day in (21, 22):
        home.daily("Tom", december(day)), home.daily("Ann", december(day))
    for day in (23, 24, 25):
        text_daily(pc, day)
    text_daily(pc, 23, "--player ann")
    text_play(pc, "--mode practice --player me", *every_line())
    return home


def test_the_firmware_goes_on_with_the_streak_and_knows_that_today_is_played(pc):
    player = Player(date=(2026, 12, 23))
    player.choose("Daily")
    player.finish()
    player.tap(1)
    for day in (24, 25):
        text_daily(pc, day)
    assert "up to date for me." in pc.pull(Cable(player))
    (total,) = pc.sql("SELECT total FROM games WHERE daily = '2026-12-25'")[0]
    assert f"3 days Daily Friday 25 December {total}" in player.text()
    player = player.after_power_cut(date=(2026, 12, 25))
    player.choose("Daily")
    assert player.said.startswith("Daily played")
    player = player.after_power_cut(date=(2026, 12, 26))
    player.choose("Daily")
    player.finish()
    assert "Streak 4." in player.said_on_opening


@pytest.mark.parametrize("moved", [False, True])
def test_todays_daily_gives_way_only_if_it_has_no_move(pc, moved):
    player = Player()
    player.choose("Daily")
    if moved:
        player.roll()
    text_daily(pc, 24), text_daily(pc, 25)
    pc.pull(Cable(player))
    assert (player.screen == "Home") != moved
    if moved:
        player.finish()
        assert "Streak 2." in player.said_on_opening
        assert player.ledger.tallies["daily"].games == 2
        pc.pull(Cable(player))
        assert pc.column("standing").count("repeat") == 1
        assert player.ledger.tallies["daily"].points == on_pc(pc, "me")["daily"][1]


def test_an_earlier_daily_that_is_finished_afterwards_closes_the_gap(pc):
    player = Player(date=(2026, 12, 23))
    player.choose("Daily")
    player.roll()
    for day in (22, 24, 25):
        text_daily(pc, day)
    pc.pull(Cable(player))
    player.finish()
    assert player.ledger.streak((2026, 12, 25)) == 4


def test_it_is_harmless_to_repeat(pc, week):
    assert "up to date for me, ann." in pc.pull(week.port)
    assert on_handheld(week, "Tom") == on_pc(pc, "me") and on_pc(pc, "me")["streaks"] == (5, 5)
    assert on_handheld(week, "Ann") == on_pc(pc, "ann")
    week.port.requests.clear()
    assert "Brought" not in pc.pull(week.port)
    assert not any(request.startswith("figure ") for request in week.port.requests)


def test_another_pc_that_knows_less_takes_nothing_away(pc, other_pc, week):
    pc.pull(week.port)
    before = on_handheld(week, "Tom")
    other_pc.pull(week.port)
    assert on_handheld(week, "Tom") == before != on_pc(other_pc, "me")


def test_games_that_were_moved_away_leave_the_figures(pc, other_pc):
    home = handheld("Tom", seed=1)
    home.daily("Tom", december(23))
    alone = on_handheld(home, "Tom")
    text_daily(other_pc, 24), text_daily(other_pc, 25)
    other_pc.run("export", "fay.csv")
    pc.run("import", "fay.csv", "--as", "me")
    pc.pull(home.port)
    assert on_handheld(home, "Tom")["streaks"] == (3, 3)
    pc.run("import", "fay.csv", "--as", "Fay")
    pc.pull(home.port)
    assert on_handheld(home, "Tom") == alone


def test_a_cable_pulled_at_any_line_leaves_each_figure_old_or_true(pc, week, new_pc):
    old, lines = on_handheld(week, "Tom"), 0
    while True:
        lines += 1
        left = iter(range(lines, 0, -1))
        week.port.wire = lambda line, left=left: line + "\r\n" if next(left, 0) else unplug(line)
        week.port.replies.clear()
        pc._usb.ports["port"] = week.port
        try:
            pc.run("pull", "--port", "port")
            break
        except AssertionError:
            true = on_pc(pc, "me")
            for name, numbers in on_handheld(week, "Tom").items():
                assert numbers in (old.get(name), true.get(name))
    assert lines > 20 and on_handheld(week, "Tom") == on_pc(pc, "me")


@pytest.mark.parametrize("spoil", [lambda line: "", lambda line: line.replace(" 2 ", " 9 ", 1)])
def test_a_lost_or_garbled_line_is_asked_for_again(pc, week, spoil):
    week.port.wire = faulty("figure 1 daily", spoil)
    pc.pull(week.port)
    assert on_handheld(week, "Tom") == on_pc(pc, "me")


def test_a_request_is_refused_unless_it_was_made_for_the_saves_as_they_are():
    player = Player()
    sound = told.line(0, 1, "daily", [3, 600, 250], [0, 0, 0])
    for line in (
        sound.replace("250", "999"),
        told.line(1, 1, "daily", [3, 600, 250], [0, 0, 0]),
        told.line(0, 1, "daily", [3, 600, 250], [1, 50, 50]),
        told.line(0, 2, "daily", [3, 600, 250], [0, 0, 0]),
        told.line(0, 1, "players", [3], [0]),
        told.line(0, 1, "cards.960", [3], [0]),
        told.line(0, 1, "cards.1", [99], [0]),
        "figure",
        "figure 1 daily x y",
    ):
        assert player.ask(line)[-1].startswith("error"), line
    assert player.ask("figures") == ["ok"]
    assert player.ask(sound) == ["ok"] and player.ask(sound)[0].startswith("error")
    assert player.ask("figures") == [told.line(0, 1, "daily", [3, 600, 250]), "ok"]


def test_a_date_marked_as_wrong_is_so_on_the_handheld_too(pc, set_today):
    home = handheld("", seed=1)
    set_today(december(23))
    text_daily(pc, 24)
    text_daily(pc, 23, first=("wrong date", "yes"))
    pc.pull(home.port)
    home.daily("me", december(24)), home.daily("me", december(25))
    assert "r-" in next(home.store.entries(0)).record
    assert on_handheld(home, "me")["streaks"] == (1, 1)
    assert home.session.counts("wrong", 2) == [calendar.day_number((2026, 12, 24))] * 2


def test_a_daily_dated_in_the_future_does_not_make_a_replay_of_today(pc):
    home = handheld("", seed=1)
    pc.pull(FakeHandheld([daily(december(24)), daily("2030-01-01")], "aa"))
    pc.pull(home.port)
    home.daily("me", december(25))
    assert on_handheld(home, "me")["streaks"] == (2, 2)
