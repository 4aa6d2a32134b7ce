"""Which Daily is played, and whether it counts."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from rollcall import calendar
from rollcall.sheet.record import DAILY
from rollcall_host import clock
from tests.player import BUILDS, Player, playing


def play_daily(player, date):
    player.clock.date = date
    player.choose("Daily")
    player.finish()
    verdict = player.said_on_opening
    player.tap(1)
    return verdict


def test_with_no_clock_the_date_is_asked_for_and_starts_at_the_last_known():
    player = Player(date=None)
    player.board.installed = (2026, 12, 30)
    player.choose("Daily")
    assert player.said == "Is today 30 December 2026?"
    assert not player.app.session.saved(DAILY)
    player.tap(4, 4, 5)
    assert player.record.table.date == (2027, 1, 1)
    player.finish()
    player = player.after_power_cut()
    player.choose("Daily")
    assert player.said == "Is today 1 January 2027?"


def test_a_double_tap_does_not_confirm_the_date_unseen():
    player = Player(date=None)
    player.tap(5, 5, then=80)
    assert player.screen == "DateFields"


def test_only_real_dates_can_be_entered():
    player = Player(date=None)
    player.board.installed = (2028, 1, 31)
    player.choose("Daily")
    player.tap(3, 4)
    assert player.said == "Month. 29 February 2028."
    player.tap(3, 4)
    assert player.said == "Year. 28 February 2029."


def test_a_daily_begun_before_midnight_counts_for_its_own_date():
    player = playing("Daily")
    player.score("chance")
    player.clock.set((2026, 12, 26), (0, 1, 0))
    player.finish()
    player.tap(1)
    assert play_daily(player, (2026, 12, 26)).endswith("Streak 2.")
    assert [text[:12] for text in player.log()] == ["S1D20261225-", "S1D20261226-"]


@pytest.mark.parametrize("give_up", [False, True])
def test_a_second_attempt_is_a_replay_even_after_a_power_cut(give_up):
    player = playing("Daily")
    if give_up:
        player.menu("Give up")
        player.choose("Yes")
    else:
        player.finish()
    player = player.after_power_cut()
    player.choose("Daily")
    player.tap(5)
    player.choose("Play a replay")
    player.finish()
    assert "Replay, so not counted" in player.text()
    assert player.ledger.tallies[DAILY].games == (not give_up)


def replaying(build="pico-tft"):
    """A player who has finished the Daily of 25 December, and just asked to replay it."""
    player = Player(build)
    play_daily(player, (2026, 12, 25))
    player.choose("Daily")
    player.tap(5)
    player.choose("Play a replay")
    return player


@pytest.mark.parametrize("build", BUILDS)
def test_a_daily_that_has_been_played_opens_on_its_first_result(build):
    player = replaying(build)
    assert "Replay" in player.text()
    player.skip_to("ABCDEFGHIJKL")
    player.finish()
    player.tap(1)
    player.choose("Daily")
    assert player.said_on_opening == "Final score 150. Daily played."
    assert not player.app.session.saved(DAILY)


def test_a_replay_is_kept_from_its_first_move():
    player = replaying()
    assert player.ask("game")[0].endswith("record=S1D20261225r-")
    assert player.flash.store().get(DAILY) == ""
    player.roll()
    assert player.after_power_cut().record.text() == "S1D20261225r-0"


@pytest.mark.parametrize(("left", "kept"), [("", ""), (".3", ""), ("0M", "S1D20261225r-0M")])
def test_a_replay_left_in_the_saves_does_not_hide_the_next_daily(left, kept):
    player = Player()
    play_daily(player, (2026, 12, 25))
    saves = {DAILY: "S1D20261225r-" + left, "mode": DAILY}
    player = player.after_power_cut(date=(2026, 12, 26), settings=saves)
    assert player.said == "Home. Daily, Waiting. 26 December 2026."
    assert play_daily(player, (2026, 12, 26)).endswith("Streak 2.")
    assert len(player.log()) == 2 and player.app.session.get("replays") == kept


@pytest.mark.parametrize(("days_on", "record"), [(0, "S1D20261225r-0"), (1, "S1D20261226-")])
def test_with_no_clock_the_date_decides_between_a_replay_and_a_new_daily(days_on, record):
    player = replaying()
    player.roll()
    player = player.after_power_cut(date=None)
    player.menu("Home")
    assert player.said == "Home. Daily, Replay."
    player.choose("Daily")
    player.tap(*[4] * days_on, 5)
    assert player.record.text() == record


def test_a_missed_day_can_not_be_filled_in_afterwards():
    player = Player()
    play_daily(player, (2026, 12, 23))
    play_daily(player, (2026, 12, 25))
    player.clock.date = (2026, 12, 24)
    player.choose("Daily")
    player.choose("Play a replay")
    assert player.record.replay


def test_neither_a_double_tap_nor_one_wrong_choice_costs_a_streak():
    player = Player()
    play_daily(player, (2026, 12, 24))
    player.clock.date = (2025, 12, 25)
    player.tap(2)
    player.tap(5, 5, then=80)
    player.wait(1000)
    assert player.heard[-2].startswith("Later Daily played, 24 December 2026. Go back.")
    player.choose("That date is wrong")
    assert player.spoken[-1].startswith("Is today 25 December 2025? Erase 24 December 2026")
    player.tap(5, 1)
    assert not player.app.session.saved(DAILY)
    assert play_daily(player, (2026, 12, 25)).endswith("Streak 2.")


def test_a_date_set_wrongly_into_the_future_is_recoverable():
    player = Player()
    play_daily(player, (2026, 12, 24))
    play_daily(player, (2036, 12, 25))
    player.clock.date = (2026, 12, 25)
    player.choose("Daily")
    player.choose("That date is wrong")
    player.choose("Yes")
    player.finish()
    player.tap(1)
    assert play_daily(player, (2026, 12, 26)).endswith("Streak 3.")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone can't be set here")
@pytest.mark.parametrize("zone", ["PST8PDT,M3.2.0,M11.1.0", "NZST-12NZDT,M9.5.0,M4.1.0/3"])
def test_a_pc_neither_skips_nor_repeats_a_date_around_a_clock_change(zone, monkeypatch):
    class Then(datetime):
        @classmethod
        def now(cls):
            return moment.astimezone().replace(tzinfo=None)

    days = []
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        patch.setattr(clock, "datetime", Then)
        time.tzset()
        for hour in range(365 * 24):
            moment = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=hour)
            days.append(calendar.day_number(clock.HostClock().now()[0]))
    time.tzset()
    assert days == sorted(days)
    assert {days.count(day) for day in range(days[0] + 1, days[-1])} == {23, 24, 25}


def test_a_date_set_in_settings_is_the_last_known_after_a_power_cut():
    player = Player(date=None)
    player.ask("date 2026-12-30")
    player.choose("Settings")
    player.choose("Date")
    player.tap(4, 4, 5)
    player = player.after_power_cut(date=None)
    player.choose("Daily")
    assert player.said == "Is today 1 January 2027?"
