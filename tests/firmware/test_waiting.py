"""Notices, checkpoints and requests wait their turn."""

import pytest

from rollcall_firmware.kernel.sound import Sound
from rollcall_firmware.kernel.sound.words import split
from tests.firmware.places import daily, plain
from tests.firmware.test_saving import commit_until
from tests.sound.fakes import FakeSpeaker, clip


def test_the_saving_notice_waits_for_a_dialog_and_then_appears():
    player = daily("pico-oled")
    player.wait(1000)
    player.menu("Give up")
    player.flash.file.write = lambda data: 0
    player.board.store.tidy(force=True)
    player.tap(4, 4, then=2000)
    assert player.screen == "Question" and player.board.store.problem
    player.tap(1)
    assert player.spoken[-1].startswith("Saving error.")
    player.tap(1)
    assert (player.screen, player.said) == ("SheetMenu", "Menu. Give up.")


def with_a_voice():
    player = plain("pico-oled", speech=1)
    speaker, app = FakeSpeaker(clock=lambda: player.board.ms), player.app
    app.sound = Sound(speaker, app.session.setting, player.board.buffer)
    return player, speaker


def test_a_checkpoint_before_a_game_does_not_silence_its_first_words():
    player, speaker = with_a_voice()
    store = player.board.store
    commit_until(store, lambda: store.untidy)
    player.tap(5, then=20_000)
    assert player.screen == "Play" and not store.untidy
    assert [each.samples for each in speaker.played] == list(map(clip, split(player.said)))


@pytest.mark.parametrize("request_", ["scores", "game", "memory"])
def test_a_request_waits_for_the_word_in_hand_and_the_rest_follow_it(request_):
    player, speaker = with_a_voice()
    player.app.say("December. Round 3.")
    player.wait(10)
    assert player.ask(request_) == [] and len(speaker.played) == 1
    player.wait(speaker.due_in())
    assert player.port.to_host.endswith(b"ok\r\n")
    player.wait(5000)
    words = [each.samples for each in speaker.played]
    assert words == list(map(clip, split(player.said))) and not speaker.cuts
