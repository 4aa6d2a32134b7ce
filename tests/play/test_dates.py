"""Dailies by date: the calendar, past ones, and the trend."""

import pytest

from rollcall import calendar
from rollcall.errors import IllegalMove
from rollcall.play import sheet as moves
from rollcall.play.dates import ELSEWHERE, GIVEN_UP, REPLAYED, dailies, round_at
from rollcall.play.fresh import begin_fresh
from rollcall.play.sheet_standings import ledger_of
from rollcall.play.sheet_starting import (
    OPEN,
    PLAYED,
    daily_standing,
    open_daily,
    start_daily,
    start_practice,
)
from rollcall.play.trend import Trend
from rollcall.sheet.parsing import parse
from rollcall.store import MAX_VALUES
from rollcall_host import coaching
from tests.firmware.regular import DAYS_AGO, GIVEN_UP_AGO, ago, month_of_dailies
from tests.player import TODAY, Flash
from tests.together.family import session_on

# Never remake this: it is what format 1 was.
COSTS_1 = (
    "C1 6febfb81 a9390c88 e6a54786 ff057c48 06645291 eed5cf80 d07e76100 dfc6ce84 50e8a7104 22607a74"
)
NOW = calendar.day_number(TODAY)


def test_weekdays():
    assert [calendar.weekday_name(calendar.day_number(it)) for it in ((2000, 1, 1), TODAY)] == [
        *("Saturday", "Friday")
    ]


def test_each_day_has_the_total_of_its_first_attempt_across_the_end_of_a_month():
    session = session_on(month_of_dailies())
    totals = {game.day: game.total for game in session.store.entries()}
    for days in (7, 8, GIVEN_UP_AGO):
        replay = open_daily(session, ago(days))
        for line in range(13):
            moves.score(session, replay, line)
    uncounted = {NOW - GIVEN_UP_AGO: GIVEN_UP, NOW - 7: REPLAYED}
    assert dailies(session, NOW - 40, NOW) == totals | uncounted
    assert NOW - 7 not in dailies(session, NOW - 7, NOW, False)
    assert len(totals) == len(DAYS_AGO) and ledger_of(session).streak(TODAY) == 6


def test_a_day_of_the_streak_that_is_not_in_the_log_is_played():
    session = session_on(Flash())
    session.commit({"ledger": session_on(month_of_dailies()).get("ledger")})
    assert dailies(session, NOW - 2, NOW) == {NOW - 2: ELSEWHERE, NOW - 1: ELSEWHERE}


def test_a_past_daily_never_counts_and_makes_way_for_today_s_without_being_lost():
    flash = Flash()
    session = session_on(flash)
    past = open_daily(session, ago(1))
    moves.score(session, past, 12)
    assert past.replay and daily_standing(session, TODAY) == OPEN and not session.setting("date")
    today = start_daily(session, TODAY, OPEN)
    assert not today.replay and round_at(session, ago(1)) == 2 and not session.store.last
    moves.score(session, today, 0)
    with pytest.raises(IllegalMove, match="finish the Daily in progress first"):
        open_daily(session, ago(1))
    moves.give_up(session, today)
    assert open_daily(session_on(flash), ago(1)).text() == past.text()


def test_a_date_whose_dice_were_seen_in_a_kept_replay_can_not_count():
    session = session_on(Flash(), (2026, 12, 31))
    moves.score(session, open_daily(session, TODAY), 0)
    open_daily(session, ago(3))
    assert daily_standing(session, TODAY) == PLAYED


def test_yesterday_s_daily_with_no_move_can_be_opened_as_a_replay():
    flash = Flash()
    start_daily(session_on(flash, ago(1)), ago(1), OPEN)
    assert open_daily(session_on(flash), ago(1)).replay


def test_unfinished_replays_can_not_fill_the_saves_and_those_that_go_are_logged():
    session = session_on(Flash())
    for days in range(1, 200):
        moves.score(session, open_daily(session, ago(days)), 0)
        assert session.store.size() < MAX_VALUES // 2 + 100 and not session.store.problem
    logged = [parse(game.record) for game in session.store.entries()]
    kept = [days for days in range(1, 200) if round_at(session, ago(days))]
    assert [it.date for it in logged] + list(map(ago, kept)) == list(map(ago, range(1, 200)))
    assert logged and all(it.given_up and it.replay for it in logged)


def test_the_trend_is_of_the_latest_ten_and_is_remembered():
    flash = month_of_dailies()
    records = [parse(game.record) for game in flash.store().entries()][-10:]
    costs = [coaching.review(record).lost for record in records if not record.given_up]
    session = session_on(flash)
    assert Trend(session).costs == [None] * 10
    assert coaching.trend(session)[-len(costs) :] == costs
    assert Trend(session_on(flash)).costs == coaching.trend(session)


@pytest.mark.parametrize("stored", ["C2 0", "C1", "C1 x ffffff-", "rubbish"])
def test_remembered_costs_that_can_not_be_read_are_ignored(stored):
    session = session_on(month_of_dailies())
    session.commit({"costs": stored})
    assert Trend(session).costs == [None] * 10


def test_costs_of_format_1_are_read():
    session = session_on(month_of_dailies())
    session.commit({"costs": COSTS_1})
    assert Trend(session).costs == [81, 88, 86, 48, 91, 80, 100, 84, 104, 74]


@pytest.mark.parametrize("mode", ["daily", "practice"])
def test_a_fresh_game_is_saved_as_any_other_start_saves_it(mode):
    quick, full = session_on(Flash()), session_on(Flash())
    assert begin_fresh(quick, mode, TODAY)
    start_daily(full, TODAY, OPEN) if mode == "daily" else start_practice(full)
    assert quick.store.values == full.store.values
    assert not begin_fresh(quick, mode, TODAY)


def test_a_daily_is_not_fresh_beside_a_replay_or_once_played():
    session = session_on(Flash())
    moves.score(session, open_daily(session, ago(1)), 0)
    assert not begin_fresh(session, "daily", TODAY)
    session = session_on(Flash())
    record = open_daily(session, TODAY)
    for line in range(13):
        moves.score(session, record, line)
    assert not begin_fresh(session, "daily", TODAY) and not session.get("daily")
