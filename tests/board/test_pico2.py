"""A whole game of each kind on the Pico 2, beside the simulator. The Pico plays the same games."""

import pytest

from rollcall.protocol import read_entry
from tests.board import tours
from tests.board.harness import CHIPS, unavailable
from tests.board.twins import Twins, as_sent, ask, switch_on
from tests.together.family import begun, saves_of

pytestmark = pytest.mark.board

TFT, OLED = "pico-tft", "pico-oled"
ROUNDS = 13


@pytest.fixture(params=CHIPS)
def chip(request):
    if reason := unavailable(request.param):
        pytest.skip(reason)
    return request.param


def logged(pico):
    return [read_entry(line) for line in ask(pico, "scores")[:-1]]


def check_both_logged_one_game(twins):
    twins.check_they_agree()
    assert len(logged(twins.pico)) == 1
    assert ask(twins.pico, "scores") == twins.ask("scores")


def score_at_once(twins):
    """On whichever line the sheet opens at."""
    twins.open_sheet()
    twins.tap(5, then=2000)
    twins.check_they_agree()


def play_out(twins, take_turn):
    for _ in range(2 * ROUNDS):
        if not twins.log():
            take_turn(twins)
    check_both_logged_one_game(twins)


def test_a_daily_that_talks(chip):
    with Twins(TFT, settings={"speech": 1}, shortcuts=True, chip=chip) as twins:
        twins.hear_out()
        twins.choose("Daily")
        assert len(set(twins.pico.take_audio().duty)) > 10  # a beep has two levels
        twins.play("1o")
        play_out(twins, score_at_once)


def test_practice_with_a_hint_and_a_review(chip):
    with Twins(TFT, shortcuts=True, chip=chip) as twins:
        twins.use_code()
        before = twins.picture()
        twins.long(2)
        twins.check_they_agree()
        assert twins.picture() != before
        play_out(twins, score_at_once)
        twins.tap(4)
        twins.wait(3000)
        for _ in range(2):
            twins.tap(3)
            twins.check_they_agree()
        assert "Yours costs" in twins.text()


def test_cards(chip):
    # The game is set up but not begun, so that both sides have the same dice.
    with Twins(TFT, settings=tours.CARDS_BEGUN, chip=chip) as twins:
        twins.check_they_agree()
        tours.play_cards(twins)
        check_both_logged_one_game(twins)


def test_table(chip):
    with Twins(TFT, chip=chip) as twins:
        twins.choose("Table")
        twins.choose("Start")
        for entry in (*tours.TABLE_WIN, "Done"):
            twins.enter(entry)
            twins.check_they_agree()
        check_both_logged_one_game(twins)


def test_pass_and_play(chip):
    def take_turn(twins):
        twins.tap(5, then=1000)
        score_at_once(twins)

    unplayed = begun("party", 2, 0)  # so that both sides have the same dice
    with Twins(TFT, flash=saves_of(2), settings=unplayed, shortcuts=True, chip=chip) as twins:
        play_out(twins, take_turn)


def test_the_scorepad_on_the_small_display(chip):
    with Twins(OLED, flash=saves_of(2), shortcuts=True, chip=chip) as twins:
        twins.choose("Scorepad")
        twins.choose("Start")
        for _ in range(2 * ROUNDS):
            twins.enter_faces("12245")
            twins.tap(5)
            twins.check_they_agree()
        twins.tap(5)
        check_both_logged_one_game(twins)


def test_a_score_and_a_game_in_progress_survive_a_power_cycle(chip):
    settings = {"practice": "S1P000000-ABCDEFGHIJKL"}
    with Twins(TFT, settings=settings, shortcuts=True, chip=chip) as twins:
        score_at_once(twins)
        twins.tap(1)
        twins.choose("Daily")
        twins.play("1oD")
        check_both_logged_one_game(twins)
        flash = twins.pico.flash()

    player = twins.after_power_cut()
    with switch_on(flash, TFT) as pico:
        assert pico.chip == chip
        assert as_sent(pico.screen()) == as_sent(player.picture())
        assert ask(pico, "scores") == player.ask("scores")
        assert "record=S1D20261225-1oD" in ask(pico, "game")[0]
