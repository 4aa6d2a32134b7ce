"""What the real firmware puts on its PWM pin. sound_bench.py measures its speed and heap."""

import pytest

from rollcall_firmware.kernel.sound import LEVELS
from rollcall_firmware.kernel.sound.speech import LEAD, SILENCE
from rollcall_firmware.kernel.sound.words import split
from tests.board.harness import DATA, read_file
from tests.board.sound_bench import (
    TALKING,
    Listener,
    find_words,
    journey,
    listen,
    samples_of,
    with_settings,
)
from tests.board.twins import SPEAKING, installed, switch_on, with_file
from tests.sound.fakes import Rig, clip

pytestmark = pytest.mark.board

BUILD = "pico-tft"
CLIP_FILE = "lib/rollcall_firmware/voice.bin"
NEXT, CHOOSE, ROLL = 5, 6, 7  # pins


def handheld(flash=None, **settings):
    """At Home, on the Daily's row, and being recorded."""
    pico = switch_on(with_settings(flash or installed(BUILD), **settings), BUILD)
    pico.run(300)
    pico.take_audio()
    return pico


@pytest.mark.parametrize("build", SPEAKING)
def test_each_press_gets_its_own_words_and_nothing_else(build):
    for kind, heard in journey(build).items():
        # journey() has found every word whole and in order. All that is left is an effect.
        rest = samples_of(heard.audio)
        for word in heard.words:
            rest = rest.replace(clip(word.name), b"", 1)
        assert len(rest.strip(bytes([SILENCE]))) <= LEAD, kind
    assert journey(build)["roll"].text == "3 3 1 4 4. 1 roll left."


@pytest.mark.parametrize("build", SPEAKING)
def test_no_word_has_a_gap_though_the_display_is_drawn_and_the_game_saved(build):
    heard = journey(build)
    assert max(word.gap_ms for answer in heard.values() for word in answer.words) < 0.05
    for kind in ("roll", "score", "open the Daily"):
        assert heard[kind].draws.last_ms > heard[kind].words[0].start_ms
    assert all(heard[kind].writes for kind in ("hold", "roll", "score"))


def test_the_pin_rests_half_way_between_announcements_and_is_then_left_alone():
    for heard in journey(BUILD).values():
        assert heard.audio.duty[0] == heard.audio.duty[-1] == 0.5
        assert heard.audio.ms[-1] - heard.words[-1].end_ms < 150


def test_a_press_cuts_a_word_short_and_the_new_words_are_whole():
    with handheld(**TALKING) as pico:
        pico.press(CHOOSE)
        pico.run(1500)
        pico.down(2)
        pico.run(70)
        pico.take_audio()
        pico.run(100)
        assert set(samples_of(pico.take_audio())) <= {SILENCE}
        pico.up(2)
        assert [word.name for word in find_words(listen(pico), "6 held.")] == split("6 held")


def test_speech_goes_on_through_a_request_that_loads_an_errand():
    with handheld(**TALKING) as pico:
        pico.press(CHOOSE)
        pico.run(1500)
        pico.write(DATA, b"hello\r\n")
        audio = listen(pico)
        assert b"ok" in pico.read(DATA)
        words = find_words(audio, "Round 1. 6 3 4 2 1. 2 rolls left. Nothing held. Total 0.")
        assert max(word.gap_ms for word in words) < 0.05


def test_volume_scales_the_samples():
    with handheld(speech=1, volume=2) as pico:
        pico.press(NEXT)
        pico.take_audio()
        swing = [sample - SILENCE for sample in samples_of(listen(pico))]
        assert max(swing) == pytest.approx((max(clip("practice")) - SILENCE) * LEVELS[1], abs=1)


def test_buttons_1_and_5_turn_speech_on_and_off():
    with Listener(BUILD) as listener:
        pico = listener.pico

        def chord():
            pico.take_audio()
            pico.down(2)
            pico.press(6)
            pico.up(2)
            return listen(pico)

        assert len(set(samples_of(chord()))) == 3  # a square wave, and silence
        assert len(find_words(chord(), "Speech on. Home. Daily, Waiting.")) == 5


def test_a_piezo_counts_the_dice_as_a_pc_would_and_rests_low():
    settings = {"speech": 1, "sounds": 2, "volume": 5}
    wiring = read_file(installed(BUILD), "settings.toml").replace(b'= "speaker"', b'= "piezo"')
    rig = Rig(speaks=False, **settings)
    rig.sound.effect("roll")
    rig.sound.count((3, 3, 1, 4, 4))
    with handheld(with_file(installed(BUILD), "settings.toml", wiring), **settings) as pico:
        pico.press(CHOOSE)
        listen(pico)
        pico.press(ROLL)
        played = samples_of(listen(pico))
    end = 0
    for beep in [samples.rstrip(b"\0") for samples in rig.run() if any(samples)]:
        end = played.index(beep, end) + len(beep)
    assert not any(played[end:])


def test_the_game_goes_on_with_a_damaged_clip_file():
    whole = read_file(installed(BUILD), CLIP_FILE)
    damaged = bytearray(whole[: len(whole) * 3 // 4])
    damaged[4000::1500] = bytes(len(damaged[4000::1500]))
    with handheld(with_file(installed(BUILD), CLIP_FILE, damaged), **TALKING) as pico:
        for pin in (CHOOSE, ROLL):
            pico.press(pin)
            pico.run(2500)
        pico.write(DATA, b"game\r\n")
        assert "rolls_left=1" in pico.run_until("ok", DATA)
        assert "Traceback" not in pico.console
