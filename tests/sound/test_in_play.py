"""The whole firmware with a speaker fitted."""

import pytest

from rollcall.play import sheet as moves
from rollcall_firmware.kernel.sound import Sound
from rollcall_firmware.kernel.sound.words import split
from tests.player import Player
from tests.sound.fakes import FakeSpeaker, clip


@pytest.fixture
def player():
    """In a Daily, with speech on and nothing being said."""
    player = Player("pico-oled")
    app = player.app
    player.choose("Daily")
    app.session.change("speech", 1)
    player.speaker = FakeSpeaker(clock=lambda: player.board.ms)
    app.sound = Sound(player.speaker, app.session.setting, player.board.buffer)
    return player


def test_holding_a_die_cuts_the_roll_short_for_the_new_words(player):
    player.roll(then=500)
    assert player.app.sound.busy
    player.speaker.played.clear()
    player.tap(1, then=5000)
    assert player.speaker.cuts == 1
    words = [played.samples for played in player.speaker.played[1:]]  # after the effect
    assert words == list(map(clip, split(f"{player.game.dice[0]} held.")))


def test_nothing_is_written_to_flash_until_the_words_are_over(player):
    moves.toggle(player.app.session, player.record, 0)
    player.app.say("Round 1. 6 3 4 2 1. 2 rolls left.")
    before = bytes(player.flash.nvm)
    while player.app.sound.busy:
        assert player.flash.nvm == before
        player.wait(20)
    player.wait(200)
    assert player.after_power_cut().game.holds == 1
