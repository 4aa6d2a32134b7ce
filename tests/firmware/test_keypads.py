"""Pads, four buttons and twelve keys: each played with its own keys, and told of by their names."""

import random
import re
from pathlib import Path

import pytest

from rollcall_firmware.kernel import keymap as actions
from rollcall_firmware.kernel.keypads import BY_KIND
from rollcall_firmware.kernel.power import SLEEP_MS
from rollcall_host.builds import pin_map_path
from tests.board import tours
from tests.cards.scenes import scenes as cards_scenes
from tests.cards.thrower import Thrower
from tests.firmware.scenes import scenes
from tests.player import Player, playing
from tests.presses import typical
from tools.voice.vocabulary import missing

PAD, FOUR, TWELVE = "waveshare-lcd-1.3", "pimoroni-display-2", "macropad"
each_keypad = pytest.mark.parametrize("build", [PAD, FOUR, TWELVE])
LABELS = Path(__file__).with_name("screens") / "labels"
_BUTTON = re.compile(r"ROLLCALL_(BUTTON|HOLD|ROLL|SCORE|UP|DOWN|LEFT|RIGHT|STICK)")


def press(player, names):
    """Such as "A Right long:X". The Daily of TODAY begins 6 3 4 2 1."""
    keys = [key[1].replace(" ", "_") for key in player.app.keymap.keys]
    for name in names.split():
        player.press_key(keys.index(name.removeprefix("long:")), 600 if "long:" in name else 60)
    return player.said


def rewired(folder, panel, buttons):
    """A maker's pin map, with one build's panel and another's buttons."""
    kept = [
        line for line in pin_map_path(panel).read_text().splitlines() if not _BUTTON.match(line)
    ]
    keymap = Player(buttons).app.keymap
    used = {int(pin) for pin in re.findall(r'"GP(\d+)"', "\n".join(kept))}
    free = sorted(set(range(23)) - used)
    kept += [f"ROLLCALL_{key[0]} = {pin}" for key, pin in zip(keymap.keys, free, strict=False)]
    path = folder / f"{keymap.kind}.toml"
    path.write_text("\n".join([*kept, f"ROLLCALL_BUTTONS = {keymap.kind}"]))
    return str(path)


@pytest.mark.parametrize("kind", BY_KIND)
def test_the_keys_that_a_board_must_have_reach_every_action(kind):
    keymap = BY_KIND[kind]()
    always = (actions.HINT, actions.MENU, actions.REPEAT)
    picks = (actions.LEFT, actions.RIGHT, actions.PICK_HERE)
    picks = picks if keymap.cursor else range(actions.PICK, actions.PICK + 5)
    for controls in (actions.LIST, actions.DIAL, actions.SLIDER):
        assert None not in [keymap.press_for(action, controls) for action in (*range(5), *always)]
    for action in (*always, *picks, actions.SHEET, actions.ROLL):
        assert keymap.press_for(action, actions.DICE) is not None
    for face in range(6 * keymap.cursor):
        assert keymap.press_for(actions.PICK + face, actions.FACES) is not None
    assert max(keymap.both) < keymap.at_once and keymap.drive_key != keymap.test_key


@pytest.mark.parametrize(
    ("build", "keys"),
    [
        (PAD, "Right A A A A X Up A"),
        (PAD, "Right Stick A A A long:A B A"),
        (FOUR, "Y X X X X long:X A X"),
        (TWELVE, "2 3 4 5 6 7 5"),
        (TWELVE, "2 3 4 5 Knob Knob_right Knob"),
    ],
)
def test_a_round_with_the_boards_own_keys(build, keys):
    player = playing("Daily", build)
    press(player, keys)
    assert player.game.moves == "uJ" and player.game.total == 30


def test_the_cursor_hops_from_twin_to_twin_and_says_where_it_is():
    player = playing("Daily", PAD)
    assert player.said.endswith("On a 6.")
    assert press(player, "Up A").endswith("Round 2. 2 5 1 5 3. 2 rolls left. On a 5.")
    assert press(player, "A") == "5 held. On a 5."
    assert press(player, "A") == "5 held. On a 3."
    assert press(player, "Left") == "Die 4. On a 5, held."
    assert "A Free" in player.text()
    assert press(player, "A") == "5 released."
    assert (player.game.holds, player.app.screen.pointer) == (0b00010, 3)
    assert press(player, "Right Right") == "Die 1. On a 2."


def test_a_whole_game_by_ear_alone_with_a_cursor():
    """Hold every die of the face that the cursor is on, and take the line that is offered."""
    player = playing("Daily", FOUR, settings={"speech": 1})
    while "Final score" not in " ".join(player.spoken[-2:]):
        dice = re.search(r"(\d \d \d \d \d)\. 2 rolls", player.spoken[-1])[1].split()
        face = re.search(r"On a (\d)\.$", player.spoken[-1])[1]
        assert dice.count(face) == max(map(dice.count, dice))
        for _ in range(min(dice.count(face), 4)):
            assert press(player, "X").startswith(f"{face} held. On a")
        assert press(player, "long:X long:X").endswith("No rolls left. Choose a line.")
        press(player, "X X")
    (entry,) = player.board.store.entries(0)
    assert f"Final score {entry.total}." in player.said_on_opening


def test_a_typical_game_takes_few_more_presses_than_on_five_buttons():
    five = typical("pico-tft", days=10)
    assert five < typical(FOUR, days=10) < 1.15 * five


@pytest.mark.parametrize(("build", "roll"), [(PAD, "X"), (FOUR, "long:X"), (TWELVE, "6")])
def test_one_roll_too_many_scores_nothing(build, roll):
    player = playing("Daily", build)
    press(player, f"{roll} {roll} {roll}")
    assert player.game.moves == "00"


def test_no_key_is_labelled_held_while_the_last_roll_tumbles():
    player = playing("Daily", PAD)
    press(player, "Right A X")
    player.roll(then=1)
    assert not player.app.screen.view.previews and "Held" not in player.text()


def test_a_pads_arrows_point_the_way_that_things_move():
    player = playing("Enter a code", PAD)
    press(player, "Up Up Right Down Left Left Up")
    assert player.app.screen.fields() == list("290001")
    press(player, "B")
    player.choose("Settings")
    assert [press(player, key) for key in ("Left", "Left", "Down")] == [
        "Long press, 0.4.",
        "Speech, Off.",
        "Volume, 4.",
    ]
    press(player, "B")
    player.choose("Tips")
    assert press(player, "Right Down Left").startswith("Help, 2 of 5.")


def test_an_arrow_acts_as_it_goes_down_and_repeats_while_it_is_kept_down():
    player = playing("Settings", PAD)
    down = player.key_for(actions.NEXT)
    player.set_key(down, True)
    player.wait(1)
    assert player.app.screen.index == 1
    player.wait(400 + 2 * 160)
    player.set_key(down, False)
    player.wait(1000)
    assert player.app.screen.index == 4


@each_keypad
def test_the_key_that_wakes_it_is_no_move_however_long_it_is_down(build):
    player = playing("Settings", build)
    for key in player.board.fitted:
        player.wait(SLEEP_MS)
        assert player.board.controller.asleep
        player.press_key(key, held=1000)
        assert not player.board.controller.asleep
        assert player.said == "Settings. Speech, Off."


@each_keypad
def test_two_keys_together_turn_speech_on_and_settings_names_them(build):
    player = playing("Settings", build)
    player.chord()
    assert player.app.session.setting("speech") == 1 and player.screen == "Settings"
    both = {PAD: "B and Y", FOUR: "A and X", TWELVE: "1 and 5"}[build]
    assert both in player.app.screen.rows[0].note


@each_keypad
def test_a_script_for_five_buttons_works_over_serial(build):
    player = playing("Daily", build)
    for key in ("2", "3", "4", "5", "roll", "long 1", "5", "1+5"):
        assert player.ask("press " + key) == ["ok"]
    assert player.game.moves == "uJ" and player.app.session.setting("speech")


def test_serial_press_takes_the_boards_own_names_too():
    player = playing("Daily", PAD)
    for key in ("right", "A", "long a"):
        assert player.ask("press " + key) == ["ok"]
    assert player.game.moves == "2"
    assert "a, b, y, x, up" in player.ask("press 7")[0]
    assert Player().ask("press a")[0].endswith("roll, score or 1+5")


@each_keypad
def test_both_cards_games_and_the_self_test_can_be_played_through(build):
    player = Thrower(build, settings=tours.CARDS_BEGUN)
    player.menu("Home")
    tours.cards(player)
    assert [record[:3] for record in player.log()] == ["C1C", "C1T"]
    player.choose("Settings")
    tours.self_test(player)
    assert "Self test. Button test, yes." in player.spoken


def test_the_self_test_names_a_crossed_wire_and_forgives_a_knob_that_turns_on():
    player = playing("Settings", TWELVE)
    player.choose("Self test")
    press(player, "1 2 3 4 5 6 8 7 9 10 11 12 Knob Knob_left Knob_left Knob_right Knob_right 5 5")
    assert "Buttons: Wrong. Got 8 for 7. Got 7 for 8. Check" in player.said


def test_table_is_entered_by_a_cursor_that_passes_over_empty_choices():
    player = Thrower(PAD).start("Table")
    assert player.said.endswith("Choose Miss, Jack, Queen, Other. On Jack.")
    assert press(player, "Left Left") == "Other."
    assert press(player, "Right Right A") == "On the Jack. Face? On 3."
    press(player, "Right A Up Down X")
    assert player.game.scores == [[4]]


def every_scene(build):
    yield from scenes(build)
    yield from cards_scenes(build)


@each_keypad
def test_all_text_fits_and_all_words_have_clips_and_name_only_the_boards_keys(build):
    spoken, seen = set(), set()
    for _, player in every_scene(build):
        player.check_text_fits()
        spoken.update(player.spoken)
        seen.add(player.text())
    assert {word for words in spoken for word in missing(words)} == set()
    if build != TWELVE:
        numbered = re.compile(
            r"(press|keep|button|hold) [1-5] (to|and|down|for|yes)|press \d", re.I
        )
        assert [words for words in spoken | seen if numbered.search(words)] == []


@pytest.mark.pinned
def test_the_labels_of_each_keypad_on_the_other_panels_look_as_recorded(pins, tmp_path):
    """The pad at 240x240, and five buttons on the other two, are pinned with every screen."""

    def some():
        for name, build in (
            ("four", FOUR),
            ("twelve", TWELVE),
            ("five-240", rewired(tmp_path, PAD, "pico-tft")),
            ("pad-128", rewired(tmp_path, "pico-oled", PAD)),
            ("four-128", rewired(tmp_path, "pico-oled", FOUR)),
        ):
            player = Thrower(build)
            player.choose("Practice")
            player.tap(1, 3)
            yield f"{name}-dice", player
            player.open_sheet()
            yield f"{name}-sheet", player
            player.menu("Home")
            player.start("Table").enter("Jack 4")
            yield f"{name}-table", player

    pins.screens(LABELS, some())


@each_keypad
def test_no_sequence_of_its_keys_breaks_it_or_leaves_stray_pixels_or_lacks_a_clip(build):
    chance = random.Random(build)
    player = Player(build, settings={"speech": 1})
    for count in range(300):
        key = chance.choice(player.board.fitted)
        player.press_key(key, chance.choice((30, 30, 30, 700)), chance.choice((20, 500)))
        if count % 30 == 0:
            drawn = player.picture()
            player.app.layout.canvas.clear()
            player.app.dirty = True
            player.wait(0)
            assert player.picture() == drawn, player.screen
    assert {word for words in player.spoken for word in missing(words)} == set()
