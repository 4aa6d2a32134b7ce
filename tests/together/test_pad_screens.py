"""The scorepad's corrections and its news, by the handheld's own buttons."""

import pytest

from rollcall.play.players import Roster
from rollcall_firmware.kernel.keymap import FACES, LONG, PICK
from tests import presses
from tests.cards.thrower import Thrower
from tests.player import LAYOUTS, Flash
from tests.together.family import begun, family, session_on
from tests.together.test_correcting import scorepad
from tests.together.test_games import KEYPADS, quick
from tools.voice.vocabulary import missing

TURNS = ("44412D", "66612F", "12345K")


def at_the_pad(build="pico-oled", turns=TURNS, **settings):
    saves = {"pad": scorepad(*turns, seats=2).text(), "pad.who": "1,2", "mode": "pad"}
    return family(2, build, settings=saves | settings)


def correct(player, turns_back):
    player.menu("Wrong score")
    player.tap(*[4] * turns_back)
    told = player.said
    player.tap(5)
    return told


def saved(player):
    return player.board.store.get("pad")


@pytest.mark.parametrize("build", KEYPADS)
def test_a_turns_line_and_then_its_dice_are_corrected_by_ear(build):
    player = quick(at_the_pad(build, speech=1))
    player.enter_faces("25")
    assert correct(player, 2) == "Player 1, 12 in Fours. Round 1. 1 2 4 4 4."
    assert player.spoken[-1] == "Player 1, round 1 again. 1 2 4 4 4. Score 12 in Fours."
    player.select("chance")
    player.tap(5)
    assert player.spoken[-1] == (
        "Round 1 is now: Player 1, 15 in Chance. Total 55. Player 2. 2 5. Enter the dice."
    )
    correct(player, 1)
    player.tap(1)
    player.enter_faces("66661")
    player.select("sixes")
    player.tap(5)
    player.enter_faces("555")
    player.select("fives")
    player.tap(5)
    assert saved(player) == scorepad("44412M", "66661F", "12345K", "25555E", seats=2).text()
    assert not missing(" ".join(player.spoken))


def test_a_correction_can_be_a_count():
    player = quick(at_the_pad())
    correct(player, 1)
    player.tap(1)
    player.select("fives")
    player.tap(5, 2)
    assert player.said.startswith("Round 1 is now: Player 2, 10 in Fives. Total 10.")
    assert correct(player, 1) == "Player 2, 10 in Fives. Round 1."
    assert player.said.startswith("Player 2, round 1 again. Enter the dice.")


def test_a_refused_correction_says_why_and_can_be_changed_or_left():
    player = quick(at_the_pad())
    before = saved(player)
    correct(player, 2)
    player.select("large_run")
    player.tap(5)
    assert player.spoken[-1] == "Not scored. Large run is scored in round 2."
    player.tap(1)
    assert player.said.startswith("Player 1, round 1 again. 1 2 4 4 4. Score 0 in Large run.")
    player.tap(1)
    player.long(2)
    assert player.said.startswith("Undone. Player 2. Enter the dice.")
    assert saved(player) == before and not missing(" ".join(player.spoken))


def test_five_waiting_faces_are_offered_the_lines_that_a_correction_leaves():
    player = quick(at_the_pad())
    player.enter_faces("55566")
    correct(player, 1)
    correct(player, 1)  # from within a correction
    player.select("full_house")
    player.tap(5)
    assert player.spoken[-1].endswith("Player 2. 5 5 5 6 6. Score 27 in Three of a kind.")


def test_a_game_that_is_over_is_logged_as_corrected():
    player = quick(family(2, settings=begun("pad", 2, 26)))
    correct(player, 25)
    line = player.app.screen.view.cursor
    player.tap(1)
    player.open_sheet()
    player.select(player.game.rules.lines[line])
    player.long(2)
    assert "Game done?" in player.said and player.record.games[0].sheet[line] == 0
    text = player.record.text()
    player.tap(5)
    assert text in player.log()[0]


@pytest.mark.parametrize("row", ["", "All scores", "Wrong score", "Settings", "How to play"])
def test_half_entered_faces_outlast_the_menu(row):
    player = quick(at_the_pad())
    player.enter_faces("263")
    player.menu(row) if row else player.long(3)
    while player.screen != "Scorepad":
        player.tap(1)
    assert player.spoken[-1] == "Player 2. 2 6 3. Enter the dice."


def test_the_menus_undo_takes_back_faces_before_it_takes_a_turn():
    player = quick(at_the_pad())
    before = saved(player)
    player.enter_faces("263")
    player.menu("Undo")
    assert saved(player) == before
    player.menu("Undo")
    assert player.spoken[-1] == "Undone: Player 1, 40 in Large run. Player 1. Enter the dice."


@pytest.mark.parametrize("build", LAYOUTS)
def test_a_score_is_shown_with_the_name_of_whoever_made_it(build):
    player = at_the_pad(build, ())
    player.enter_faces("66123")
    player.select("sixes")
    player.tap(5)
    assert "Ann scored 12 in Sixes" in player.text() and "Bob: enter dice" in player.text()
    player.long(2)
    assert "Undone: Ann, 12 in Sixes" in player.text()


@pytest.mark.parametrize("large", [0, 1])
@pytest.mark.parametrize("build", LAYOUTS)
def test_the_longest_news_is_shown_whole(build, large):
    flash = Flash()
    Roster(session_on(flash)).add("Christopher")
    saves = {"pad": scorepad("11111A", "66655G", seats=2).text(), "pad.who": "1,2", "mode": "pad"}
    player = Thrower(build, flash=flash, settings=saves | {"large": large})
    player.menu("Wrong score")
    player.check_text_fits()
    player.tap(1, 1)
    player.long(2)
    player.check_text_fits()
    assert "Undone: Christoph, 28 in " in player.text() and "of a kind" in player.text()


@pytest.mark.parametrize("build", LAYOUTS)
def test_six_sheets_have_six_headings(build):
    flash = Flash()
    roster = Roster(session_on(flash))
    roster.rename(roster.players[0], "Sam")
    for name in ("Samantha", "Grandma", "Grandpa", "Jo", "Joe"):
        roster.add(name)
    player = Thrower(build, flash=flash, settings=begun("pad", 6, 3))
    player.menu("All scores")
    assert len(set(player.text().partition("Ones")[0].split()[:6])) == 6


@pytest.mark.parametrize("build", ["picosystem", "pimoroni-display-2"])
def test_each_face_is_one_press_that_is_labelled_and_said(build):
    player = family(1, build, settings=begun("pad", 1, 0))
    keymap, told = player.app.keymap, player.said
    for face in (6, 2, 5, 1, 3):
        press = keymap.press_for(PICK + face - 1, FACES)
        assert f"{keymap.button(PICK + face - 1, FACES)}, {face}." in told
        player.check_text_fits()
        player.press_key(press % LONG, 600 if press >= LONG else 60)
    assert player.app.screen.view.faces == (6, 2, 5, 1, 3) and player.app.screen.choosing


@pytest.mark.parametrize("build", ["picosystem", "pimoroni-display-2"])
def test_a_turn_takes_fewer_than_eight_presses_on_average(build):
    assert presses.pad_turn(build, False, days=2) < 8


def test_the_dice_that_are_shown_are_those_entered():
    player = family(1, settings=begun("pad", 1, 0))
    assert player.app.screen.view.faces == ()
    player.enter_faces("62")
    dice = player.app.layout.tiles(player.app.layout.metrics.dice).bitmaps
    drawn = sorted(player.app.layout.canvas._shown["dice"][1].items())
    assert [dice.index(layer.bitmap) + 1 for _, layer in drawn] == [6, 2]
