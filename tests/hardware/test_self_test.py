"""The self-test and the sleeping panel, in the simulator."""

import numpy as np
import pytest

from rollcall_firmware.kernel.buttons import ROLL_KEY, SCORE_KEY
from rollcall_firmware.kernel.power import SLEEP_MS
from rollcall_firmware.kernel.sound import Sound
from tests.player import BUILDS, Player
from tools.voice.vocabulary import missing

each_build = pytest.mark.parametrize("build", BUILDS)


class Speaker:
    speaks, beeps = False, 0

    def beep(self, samples):
        self.beeps += 1

    def due_in(self):
        return 0

    stop = rest = due_in


def at_self_test(build="pico-tft", **options):
    player = Player(build, **options)
    say = player.app.say

    def say_only_what_has_clips(words, *detail, **how):
        assert not missing(words)
        say(words, *detail, **how)

    player.app.say = say_only_what_has_clips
    player.choose("Settings")
    player.choose("Self test")
    return player


def verdicts(player):
    return {row.label: row.value for row in player.app.screen.rows}


def read(player, row):
    player.choose(row)
    said = player.said
    player.tap(1)
    return said


@each_build
def test_a_complete_handheld_passes(build):
    player = at_self_test(build)
    speaker = player.board.speaker = Speaker()
    player.app.sound = Sound(speaker, player.app.session.setting, player.board.buffer)
    player.board.has_clock_chip = lambda: True
    player.tap(1, 2, 3, 4, 5)
    player.press_key(ROLL_KEY)
    player.press_key(SCORE_KEY)
    player.tap(5)
    tune = speaker.beeps
    player.tap(3)
    assert speaker.beeps == 2 * tune > 0
    player.tap(5)
    assert verdicts(player) == dict.fromkeys(
        ("Buttons", "Display", "Sound", "Clock", "Storage"), "Good"
    )
    assert "2026-12-25 12:00" in read(player, "Clock")
    player.tap(1)
    assert player.screen == "Settings"


@each_build
def test_the_card_lights_all_four_edges(build):
    player = at_self_test(build)
    player.tap(1, 2, 3, 4, 5, 3, 3)
    picture = np.asarray(player.picture())
    assert all((edge == 255).all() for edge in (picture[[0, -1]], picture[:, [0, -1]]))
    if build == "pico-tft":
        swatches = [tuple(picture[130, x]) for x in (50, 120, 190)]
        assert swatches == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


def test_missing_optional_parts_are_not_faults():
    player = at_self_test()
    player.tap(1, 2, 3, 4, 5, 3, 3, 5, 5)
    assert list(verdicts(player).values()) == ["Good", "Good", "None", "None", "Good"]
    assert "Skipped: Roll, Score" in read(player, "Buttons")


def test_each_fault_says_what_to_do():
    player = at_self_test(date=None)
    player.board.speaker = Speaker()
    player.board.has_clock_chip = lambda: True
    player.flash.file.write = lambda data: 0
    player.tap(1, 3, 2, 4, 5, 3, 3, 1, 1)
    player.tap(1)  # the warning that any failed save brings up
    assert set(verdicts(player).values()) == {"Wrong"}
    assert "Got 3 for 2. Got 2 for 3." in read(player, "Buttons")
    assert "ROLLCALL_COLOUR_ORDER" in read(player, "Display")
    assert "ROLLCALL_SOUND_PIN" in read(player, "Sound")
    assert "coin cell" in read(player, "Clock")
    assert "read-only or full" in read(player, "Storage")


def test_a_press_over_serial_proves_no_button():
    player = at_self_test()
    player.ask("press 1")
    player.tap(2, 3, 4, 5, 3, 3, 5, 5)
    assert verdicts(player)["Buttons"] == "Wrong"


@each_build
def test_the_panel_itself_sleeps_and_wakes_with_its_picture(build):
    player = Player(build)
    before = player.picture()
    player.wait(SLEEP_MS)
    assert player.board.controller.asleep and player.picture().getbbox() is None
    player.tap(4)
    assert player.picture() == before
