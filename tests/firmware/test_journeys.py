"""Whole games and the ways around them, by button presses alone."""

import random

import pytest

from rollcall.sheet import daily_table
from rollcall.sheet.record import DAILY, PRACTICE
from rollcall.sheet.table import practice_table
from rollcall_firmware.kernel.buttons import ROLL_KEY, SCORE_KEY
from tests.firmware.scenes import LUCKY_DATE
from tests.games import bot_moves
from tests.player import BUILDS, Player, playing

each_build = pytest.mark.parametrize("build", BUILDS)


@each_build
@pytest.mark.parametrize("shortcuts", [False, True], ids=["five-buttons", "seven-buttons"])
def test_a_whole_daily(build, shortcuts):
    player = Player(build, LUCKY_DATE, shortcuts=shortcuts)
    moves = bot_moves(daily_table(*LUCKY_DATE))
    player.choose("Daily")
    player.play(moves)
    assert "319" in player.text() and "Final score 319" in player.said_on_opening
    assert player.log() == [f"S1D20270525-{moves}"]
    player.tap(1)
    assert player.app.screen.rows[0].value == "319, streak 1"
    assert "319" in player.text() and "1 day" in player.text()


@each_build
def test_a_new_handheld_opens_on_the_daily_and_practice_needs_no_date(build):
    assert Player(build).said == "Home. Daily, Waiting. 25 December 2026."
    player = Player(build, date=None)
    assert player.said == "Home. Daily."
    player.tap(4, 5)
    assert (player.record.mode, player.game.rolls_left) == (PRACTICE, 2)


@each_build
def test_state_is_spelled_out(build):
    player = playing("Daily", build)
    assert "Roll again: 2 rolls left" in player.text()
    assert "Held" not in player.text()
    player.tap(2, 3)
    assert player.text().count("Held") == 2
    player.hold(31)
    assert "Roll again: all dice held" in player.text()
    assert "2 rolls left" in player.text()
    player.hold(2)
    player.roll()
    assert "Roll again: 1 roll left" in player.text()
    player.select("threes")
    assert "Score 6 in Threes" in player.text()
    assert "1 roll left" in player.text()
    player.tap(1)
    player.roll()
    assert "No rolls left: pick a line" in player.text()


def test_the_colour_layout_previews_every_open_line_and_the_bonus():
    player = playing("Daily")
    player.score("sixes")  # and the dice are now 2 5 1 5 3
    for row in ("Twos +2", "Fives +10", "Sixes 6", "Chance +16", "Full house", "Bonus 6/63"):
        assert row in player.text()
    assert "+0" not in player.text()


def test_a_long_press_is_not_also_a_tap():
    player = playing("Daily")
    player.long(5)
    assert (player.game.moves, player.game.holds) == ("0", 0)


def test_a_refused_roll_says_why_and_costs_nothing():
    player = playing("Daily")
    player.hold(31)
    player.roll()
    assert (player.said, player.game.rolls_left) == ("All dice held.", 2)


def test_the_sheet_opens_after_the_last_roll_and_hammering_roll_scores_nothing():
    player = playing("Daily", shortcuts=True)
    for _ in range(8):
        player.roll(then=100)
    assert player.app.screen.choosing
    assert player.game.moves == "00"


def test_a_double_tap_does_not_both_select_and_score():
    player = playing("Daily")
    player.play("00")
    player.tap(5, 5, then=80)
    assert player.game.moves == "00"
    player.wait(400)
    player.tap(5, 5, then=80)
    assert (player.game.round, player.game.holds) == (1, 0)


def test_a_press_skips_the_animation_and_still_counts():
    player = playing("Daily", shortcuts=True)
    player.roll(then=1)
    assert player.app.screen.view.faces != player.game.dice
    player.press_key(0, held=10, then=1)
    assert (player.app.screen.view.faces, player.game.holds) == (player.game.dice, 1)


def test_presses_made_while_the_firmware_was_busy_keep_their_meaning():
    player = playing("Daily")
    for key, held in ((0, 50), (2, 50), (4, 500), (1, 50)):
        player.board.set_key(key, True)
        player.board.ms += held
        player.board.set_key(key, False)
    player.wait(1000)
    assert (player.game.moves, player.game.holds) == ("5", 0b111)


def test_a_friends_code_gives_the_same_dice():
    player = playing("Enter a code")
    player.tap(3, 4, 4, 3, 2, 5)
    assert player.record.table.code == "029000"
    assert player.game.dice == tuple(practice_table("029000").face(0, 0, d) for d in range(5))


def test_two_cold_boots_give_different_practice_tables():
    assert len({playing("Practice", seed=seed).record.table.code for seed in (1, 2)}) == 2


def test_undo_marks_a_practice_game_as_assisted_and_keeps_it_out_of_the_bests():
    player = playing("Practice")
    dice = player.game.dice
    player.score("chance")
    player.menu("Undo")
    assert (player.game.dice, player.game.total, player.game.moves) == (dice, 0, "")
    player.finish()
    assert "Assisted, so not counted" in player.text()
    assert player.ledger.tallies[PRACTICE].games == 0


def test_a_daily_has_no_undo_and_no_restart():
    player = playing("Daily")
    player.score("chance")
    player.long(3)
    assert not {"Undo", "New game"} & {row.label for row in player.app.screen.rows}


def test_starting_practice_keeps_the_daily():
    player = playing("Daily")
    player.skip_to("ABCDEF3")
    player.menu("Home")
    player.choose("Practice")
    player.score("chance")
    player.menu("Home")
    assert "25 December Round 7" in player.text()
    player.choose("Daily")
    assert player.record.text() == "S1D20261225-ABCDEF3.3"


@pytest.mark.parametrize(("mode", "row"), [("Practice", "New game"), ("Daily", "Give up")])
def test_whatever_discards_a_game_asks_first_and_pressing_on_says_no(mode, row):
    player = playing(mode)
    player.score("chance")
    before = player.record.text()
    player.menu(row)
    player.tap(5)
    assert player.record.text() == before
    player.choose(row)
    player.choose("Yes")
    assert player.record.text() != before


def test_a_game_from_the_history_can_be_read_again():
    player = playing("Daily")
    player.finish()
    player.tap(1)
    player.choose("Scores")
    assert "Daily streak 1 Best streak 1 Daily best 150 Daily average 150" in player.text()
    player.choose("History")
    assert player.said == "History. Daily 25 December 2026, 150."
    player.tap(5)
    player.long(3)
    assert player.said.startswith("Sheet. Total 150.")


@each_build
def test_the_history_reaches_every_game(build):
    player = Player(build)
    for number in range(23):
        player.board.store.commit({}, (0, number, f"S1P{number:06}-ABCDEFGHIJKLM"))
    player.choose("Scores")
    player.choose("History")
    for number in [*range(22, -1, -1), 22]:
        assert f"Practice {number:06} {number}" in player.text()
        assert player.said.endswith(f", {number}.")
        player.tap(4)


@each_build
def test_an_unexpected_error_is_shown_and_reported_and_the_game_goes_on(build, monkeypatch):
    player = playing("Daily", build)
    player.play("3")
    player.expects_errors = True
    with monkeypatch.context() as patch:
        patch.setattr(player.game, "toggle", lambda *_: 1 / 0)
        player.tap(5)
    player.wait(60_000)
    assert "ZeroDivisionError" in player.text()
    assert [type(error) for error in player.board.errors] == [ZeroDivisionError]
    player.tap(5)
    assert player.screen == "Home"
    player.choose("Daily")
    player.score("chance")
    assert player.app.session.saved(DAILY) == "S1D20261225-3M"


@each_build
@pytest.mark.parametrize("seed", range(2))
def test_no_sequence_of_presses_breaks_it_or_leaves_stray_pixels(build, seed):
    chance = random.Random(seed)
    player = Player(build, date=(None, LUCKY_DATE)[seed], seed=seed)
    for count in range(300):
        key = chance.choice((0, 1, 2, 3, 3, 4, 4, ROLL_KEY, SCORE_KEY))
        player.press_key(key, chance.choice((30, 30, 30, 700)), chance.choice((20, 500)))
        if count % 30 == 0:
            drawn = player.picture()
            player.app.layout.canvas.clear()
            player.app.dirty = True
            player.wait(0)
            assert player.picture() == drawn, player.screen


def test_a_table_that_was_rehearsed_and_discarded_is_a_replay():
    player = Player()
    for _ in range(2):
        player.choose("Enter a code")
        player.tap(5)
        if player.screen == "Question":
            player.choose("Yes")
        first = player.record
        player.roll()
        player.menu("New game")
        player.choose("Yes")
        player = player.after_power_cut()
        player.menu("Home")
    assert first.replay


def test_a_double_tap_on_undo_does_not_roll_again():
    player = playing("Practice", shortcuts=True)
    player.roll()
    player.long(3)
    player.roll(then=60)
    player.roll()
    assert player.game.moves == ""


def test_a_banner_does_not_swallow_the_menu_or_miscount_the_last_round():
    def cheering(record):
        player = Player(settings={DAILY: "S1D20261227-" + record})
        player.score("roll_call", then=10)
        assert player.app.screen.view.cheer
        return player

    player = cheering("ABCDEFGHIJKM9b")
    player.long(4, then=1)
    assert player.said == f"Final score {player.game.total}."
    player = cheering("ABCDEFGHIJKM9b")
    player.long(3, then=1)
    assert player.screen == "SheetResult"
