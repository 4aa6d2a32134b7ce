"""A replay of another date, such as a friend's challenge, is never given up unasked."""

import pytest

from rollcall.errors import IllegalMove
from rollcall.play import replays, sheet
from rollcall.play.sheet_starting import open_daily
from rollcall.sheet import daily_table
from tests.player import TODAY, Flash
from tests.together.family import session_on

YESTERDAY, BEFORE = (2026, 12, 24), (2026, 12, 23)


def played(session, date, lines):
    record = open_daily(session, date)
    for line in lines:
        sheet.score(session, record, line)
    return record


def test_replays_wait_while_todays_daily_is_played_and_counts():
    flash = Flash()
    session = session_on(flash)
    played(session, YESTERDAY, range(3))
    played(session, BEFORE, range(1))
    assert played(session, TODAY, range(13)).counts
    session = session_on(flash)
    assert [record.date for record in replays.kept(session)] == [YESTERDAY, BEFORE]
    assert open_daily(session, YESTERDAY).text() == "S1D20261224r-ABC"
    played(session, YESTERDAY, range(3, 13))
    logged = [game.record[:13] for game in session.store.entries(0)]
    assert logged == ["S1D20261225-A", "S1D20261224r-"]
    assert [record.text() for record in replays.kept(session)] == ["S1D20261223r-A"]


def test_a_replay_is_there_after_a_reload_before_any_move():
    flash = Flash()
    open_daily(session_on(flash), YESTERDAY)
    assert replays.current(session_on(flash)) == "S1D20261224r-"


def test_only_a_first_attempt_with_moves_stands_in_the_way():
    session = session_on(Flash())
    open_daily(session, TODAY)
    played(session, YESTERDAY, range(1))
    played(session, TODAY, range(1))
    with pytest.raises(IllegalMove, match="finish the Daily in progress first"):
        open_daily(session, YESTERDAY)
    assert (replays.current(session), len(replays.kept(session))) == ("S1D20261225-A", 1)


def test_a_year_of_two_digits_names_no_daily():
    with pytest.raises(ValueError, match="written in full, like 2026, not 26"):
        daily_table(26, 12, 25)
