"""Pig in the simulator."""

import pytest
from PIL import Image

from rollcall.added.pig import RIVAL, YOU
from rollcall.play.players import Roster
from rollcall_firmware.kernel.keymap import CHOOSE, MENU, OTHER
from rollcall_host.builds import build_names
from tests.player import Player, playing
from tests.tutorial.following import ROOT
from tests.tutorial.with_pig.playing import BEGUN, RIVALS_MOVE_MS, hold, nearly_ended, roll
from tools.voice.vocabulary import missing

PICTURED = ("pico-tft", "waveshare-lcd-1.3", "pico-oled")
_GAP = 12


def rows(player):
    return {row.label: row.value for row in player.app.screen.rows}


@pytest.mark.parametrize("build", build_names())
def test_every_keymap_rolls_holds_reads_the_rules_and_goes_home(build):
    player = Player(build, settings=BEGUN)
    roll(player, 3)
    assert player.said == "6. You +15." and "You +15" in player.text()
    assert "Hold" in player.text() and "Roll" in player.text()
    player.check_text_fits()
    player.do(OTHER)
    assert "Roll the die to add" in player.text()
    player.tap(1)
    assert "Roll." in player.said and "Hold." in player.said and not missing(player.said)
    hold(player)
    assert player.said == "You held 15. You 15, rival 0."
    roll(player)  # which hurries the rival
    hold(player)  # which is not the player's to do
    assert player.said.startswith("Rival +5.")
    player.wait(2 * RIVALS_MOVE_MS)
    assert player.said == "1. Rival lost 9. You 15, rival 0. Your turn."
    player.check_text_fits()
    player.do(MENU)
    assert player.screen == "Home" and player.said == "Home. Pig, Go on."


def test_a_whole_game_from_home_is_spoken_and_counted_but_not_logged():
    player = playing("Pig", "waveshare-lcd-1.3")
    game, said_before = player.record, len(player.spoken) - 1
    while not game.over:
        if game.rivals_move():
            player.wait(RIVALS_MOVE_MS)
        else:
            (hold if game.points >= 20 else roll)(player)
        player.check_text_fits()
    assert max(game.totals) >= 100 and "win" in player.said
    player.do(OTHER)
    assert not missing(" ".join(player.spoken[said_before:]))
    player = player.after_power_cut()
    assert player.screen == "Home" and rows(player)["Pig"] == "New game" and not player.log()
    player.choose("Scores")
    assert rows(player)["Pig games"] == "1"
    assert rows(player)["Pig wins"] == str(int(game.totals[YOU] >= 100))


@pytest.mark.parametrize(
    ("winner", "words", "wins"), [(YOU, "You win", 3), (RIVAL, "Rival wins", 2)]
)
def test_the_result_stays_until_the_player_asks_for_another_game(winner, words, wins):
    player = Player("pico-oled", settings=nearly_ended(winner) | {"pig.figures": "games=4,wins=2"})
    if winner == YOU:
        player.do(CHOOSE, then=50)
        player.do(CHOOSE)
    player.wait(3 * RIVALS_MOVE_MS)
    assert words in player.text() and not missing(player.said)
    player.check_text_fits()
    assert player.app.session.get("pig.figures") == f"games=5,wins={wins}"
    roll(player)
    assert player.said == "Roll the die. You 0, rival 0. Your turn. Press 5, Roll."


def test_power_on_comes_back_to_whichever_game_was_played_last():
    player = playing("Practice", settings={"pig": "5-"})
    player.menu("Home")
    player.choose("Pig")
    roll(player, 2)
    again = player.after_power_cut()
    assert again.screen == "PigScreen" and again.picture() == player.picture()
    assert again.ask("game")[0].startswith("game mode=practice") and again.screen == "PigScreen"
    again.do(MENU)
    again.choose("Practice")
    assert again.after_power_cut().screen == "Play"


def test_each_player_has_their_own_game():
    player = Player("pico-oled", settings=BEGUN)
    roll(player)
    roster = Roster(player.app.session)
    roster.play_as(roster.add("Ann").id)
    player = player.after_power_cut()
    assert player.screen == "Home" and rows(player)["Pig"] == "New game"
    assert player.app.session.get("pig", 1) == "5-r"


@pytest.mark.parametrize("save", ["five-r", "5-h", "5-rx", nearly_ended(YOU)["pig"] + "r"])
def test_a_save_that_is_no_game_in_progress_is_set_aside(save):
    player = Player("pico-oled", settings={"pig": save, "mode": "pig"})
    assert "set aside" in player.said and player.app.session.get("xpig") == save


def test_the_tutorials_picture(pins):
    pictures = []
    for build in PICTURED:
        player = Player(build, settings={"pig": "42-rrrrrrrrrrhrrrrrrrrrrrhrrr", "mode": "pig"})
        picture = player.picture().convert("RGB")
        zoom = 1 if player.app.layout.roomy else 2
        pictures.append(picture.resize([zoom * it for it in picture.size], Image.NEAREST))
    width = sum(it.width + _GAP for it in pictures) + _GAP
    sheet, x = Image.new("RGB", (width, pictures[0].height + 2 * _GAP), "grey"), _GAP
    for picture in pictures:
        sheet.paste(picture, (x, (sheet.height - picture.height) // 2))
        x += picture.width + _GAP
    assert not pins.changed(ROOT / "docs/pictures/pig.png", sheet), "if it is meant: make screens"
