"""An earlier Daily never passes for today's, and every game and result names its player."""

import pytest

from rollcall.play.players import Roster
from tests.player import LAYOUTS, Player
from tests.together.family import family, saves_of, session_on

TOMORROW = (2026, 12, 26)


@pytest.mark.parametrize("left", ["S1D20261225-", "S1D20261225-.3"])
def test_an_earlier_daily_with_no_move_gives_way_to_todays(left):
    player = Player(date=TOMORROW, settings={"daily": left, "mode": "daily"})
    assert player.said == "Home. Daily, Waiting. 26 December 2026."
    player.choose("Daily")
    assert player.record.text() == "S1D20261226-" and not player.log()


def test_todays_daily_with_no_move_goes_on():
    assert Player(settings={"daily": "S1D20261225-.3"}).record.text() == "S1D20261225-.3"


@pytest.mark.parametrize("build", LAYOUTS)
def test_an_earlier_daily_with_moves_is_shown_with_its_own_date(build):
    player = Player(build, date=TOMORROW, settings={"daily": "S1D20260930-ABC"})
    assert "Not today's: 30 Sep" in player.text()
    player.check_text_fits()
    player.roll()
    assert "Not today's" not in player.text()
    player.menu("Home")
    assert player.said == "Home. Daily, 30 September. Not done."
    assert "30 September" in player.text() and "Round 4" in player.text()
    assert "Unfinished: not today's" in player.text()
    player.check_text_fits()
    player.choose("Daily")
    player.finish()
    assert player.log()[0].startswith("S1D20260930-ABC")


def test_todays_ranking_does_not_show_an_earlier_dailys_round():
    player = family(2, date=TOMORROW, settings={"daily": "S1D20261225-ABC"})
    player.menu("Home")
    player.choose("Daily")
    assert player.said.startswith("Today. Player 1, Waiting.")


def bobs(build, **settings):
    flash = saves_of(2)
    session = session_on(flash)
    Roster(session).play_as(2)
    session.commit(settings)
    return Player(build, flash=flash)


@pytest.mark.parametrize("build", LAYOUTS)
def test_a_dailys_result_names_its_player_whenever_it_is_shown(build):
    player = bobs(build, daily="S1D20261225-ABCDEFGHIJKL")
    player.finish()
    assert "Bob" in player.text() and "Player 2. Final score" in player.said_on_opening
    player.tap(1)
    player.choose("Daily")
    player.tap(5)
    assert player.screen == "SheetResult" and "Bob" in player.text()


@pytest.mark.parametrize("build", LAYOUTS)
@pytest.mark.parametrize("record", ["S1D20261224-ABCDEFGHIJKLM", "C1T334pw1-000"])
def test_the_history_names_the_first_player_too(build, record):
    player = bobs(build)
    player.board.store.commit({}, (0, 0, record))
    player.choose("Scores")
    player.choose("History")
    assert "Ann" in player.text() and "Player 1." in player.said
    player.tap(5)
    player.wait(500)
    assert "Result" in player.screen and "Ann" in player.text()
    player.check_text_fits()


@pytest.mark.parametrize("build", LAYOUTS)
@pytest.mark.parametrize("mode", ["cards", "table"])
def test_a_game_of_cards_for_one_names_its_player(build, mode):
    player = bobs(build, **{mode: {"cards": "C1C334pw1x7Qa0-", "table": "C1T334pw1-"}[mode]})
    assert "Bob" in player.text() and player.said.startswith("Player 2. ")
    player.check_text_fits()
