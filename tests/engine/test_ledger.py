import pytest

from rollcall.play.sheet_standings import Ledger
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import DAILY, PRACTICE

WHOLE = "-ABCDEFGHIJKLM"


def ledger_of(*games):
    """Each game is a record's table and flags. The ledger is saved and opened between them."""
    ledger = Ledger()
    for game in games:
        ledger.add(parse("S1" + game + ("-" if "g" in game else WHOLE)))
        ledger = Ledger(ledger.text())
    return ledger


def test_a_streak_is_consecutive_dates_and_lasts_until_a_day_is_missed():
    ledger = ledger_of("D20261230", "D20261231", "D20270101")
    assert [ledger.streak((2027, 1, day)) for day in (1, 2, 3)] == [3, 3, 0]


def test_the_best_streak_outlives_a_gap():
    ledger = ledger_of("D20261220", "D20261221", "D20261223")
    assert (ledger.streak((2026, 12, 23)), ledger.best_streak) == (1, 2)


def test_giving_up_uses_the_date_and_breaks_the_streak():
    assert ledger_of("D20261220", "D20261221g", "D20261222").streak((2026, 12, 22)) == 1
    assert ledger_of("D20261221g").latest == ledger_of("D20261221").latest


def test_assisted_games_and_replays_count_for_nothing():
    assert ledger_of("D20261220r", "P000001a", "P000002r").text() == Ledger().text()


def test_each_mode_has_its_own_best_and_average():
    totals = [parse(f"S1P00000{code}{WHOLE}").game.total for code in (1, 2, 3)]
    ledger = ledger_of("P000001", "P000002", "D20261225", "P000003")
    practice = ledger.tallies[PRACTICE]
    assert (practice.games, practice.best) == (3, max(totals))
    assert practice.average == round(sum(totals) / 3)
    assert ledger.tallies[DAILY].games == 1


def test_a_date_set_into_the_future_can_be_taken_back_with_the_streak_whole():
    ledger = ledger_of("D20261223", "D20261224", "D20301225", "D20301226")
    ledger.forget_dates_from((2026, 12, 25))
    ledger.add(parse("S1D20261225" + WHOLE))
    assert ledger.streak((2026, 12, 25)) == 3


def test_format_1_opens_whole():
    ledger = Ledger("L1 3 600 250 2 301 160 7 9856 9856 2 9850 9850 1")
    daily, practice = ledger.tallies[DAILY], ledger.tallies[PRACTICE]
    assert (daily.games, daily.average, daily.best) == (3, 200, 250)
    assert (practice.games, practice.average, practice.best) == (2, 151, 160)
    assert (ledger.best_streak, ledger.streak((2026, 12, 26))) == (7, 2)


@pytest.mark.parametrize("text", ["L2" + " 0" * 13, "L1 0 0", "L1" + " x" * 13])
def test_another_format_is_not_misread(text):
    with pytest.raises(ValueError):
        Ledger(text)


@pytest.mark.parametrize("today", [(2026, 12, 22), None])
def test_giving_up_ends_the_streak_at_once(today):
    ledger = ledger_of("D20261220", "D20261221", "D20261222g")
    assert (ledger.streak(today), ledger.best_streak) == (0, 2)
    assert ledger_of("D20261220", "D20261221", "D20261221gr").streak(today) == 2
