"""What Sound gives its speaker, and when."""

from itertools import pairwise

import numpy as np
import pytest

from rollcall_firmware.kernel.sound import LEVELS, Sound
from rollcall_firmware.kernel.sound.speech import LEAD, SILENCE
from rollcall_firmware.kernel.sound.tones import EFFECTS, PER_MS, RATE, length_ms
from rollcall_firmware.kernel.ticks import FOREVER
from tests.sound.fakes import Rig, clip, new_buffer


def clips(*names):
    return [clip(name) for name in names]


def pitch(samples):
    rises = [at for at, (before, after) in enumerate(pairwise(samples)) if after > before]
    return RATE * (len(rises) - 1) / (rises[-1] - rises[0])


def test_words_play_in_order_and_then_it_rests():
    rig = Rig()
    rig.sound.say("Round 3. 4 5.")
    assert rig.sound.busy and not rig.speaker.played
    assert rig.run() == clips("round", "three", ".", "four", "_", "five")
    assert not rig.sound.busy and rig.speaker.resting and rig.sound.step() == FOREVER


def test_a_word_with_no_clip_is_passed_over():
    rig = Rig()
    rig.sound.say("Score zebra 2")
    assert rig.run() == clips("score", "two")


def test_new_words_cut_the_old_short():
    rig = Rig()
    rig.sound.say("Round 3.")
    rig.run(100)
    rig.sound.say("Menu.")
    assert rig.run() == clips("menu") and rig.speaker.cuts == 1


@pytest.mark.parametrize("speech", [0, 1])
def test_stop_silences_everything(speech):
    rig = Rig(speech=speech, sounds=2)
    rig.sound.effect("roll_call")
    rig.sound.count([6, 6])
    rig.sound.say("Round 3.")
    rig.run(50)
    rig.sound.stop()
    assert rig.speaker.cuts == 1 and not rig.sound.busy
    assert rig.run() == [] and rig.speaker.resting


@pytest.mark.parametrize("effect", sorted(set(EFFECTS) - {"roll_call"}))
def test_an_effect_goes_just_ahead_of_the_words(effect):
    rig = Rig()
    rig.sound.effect(effect)
    rig.sound.say("5 held.")
    played = b"".join(rig.run())
    lead = played[:LEAD]
    assert played == lead + clip("five") + clip("held") and max(lead) > SILENCE > min(lead)


def test_the_fanfare_is_played_whole_after_the_first_sentence():
    rig = Rig()
    rig.sound.effect("roll_call")
    rig.sound.say("Roll Call. Round 2.")
    first, fanfare, *rest = rig.run()
    assert [first, *rest] == clips("roll call", ".", "round", "two")
    assert len(fanfare) == length_ms(EFFECTS["roll_call"]) * PER_MS


def test_each_effect_has_its_own_shape_on_a_piezo():
    def shape(name):
        """Up, down or level from each note to the next, and the rests."""
        notes = EFFECTS[name][::2]
        return tuple(np.sign(b - a) if a and b else "rest" for a, b in pairwise(notes))

    assert set(EFFECTS) == {"hold", "release", "roll", "refusal", "score", "roll_call"}
    assert len(set(map(shape, EFFECTS))) == len(EFFECTS)
    for name, notes in EFFECTS.items():
        rig = Rig(speaks=False)
        rig.sound.effect(name)
        played = b"".join(rig.run())
        for hz, ms in zip(notes[::2], notes[1::2], strict=True):
            note, played = played[: ms * PER_MS], played[ms * PER_MS :]
            assert pitch(note) == pytest.approx(hz, rel=0.01) if hz else not any(note)
        assert not played


@pytest.mark.parametrize(
    ("speaks", "speech", "sounds", "counted"),
    [(False, 1, 2, True), (True, 0, 2, True), (True, 1, 2, False), (True, 0, 1, False)],
)
def test_dice_are_counted_only_if_asked_for_and_not_spoken(speaks, speech, sounds, counted):
    rig = Rig(speaks, speech=speech, sounds=sounds)
    rig.sound.count((1, 6, 3, 3, 2))
    groups = "".join("*" if any(samples) else " " for samples in rig.run()).split()
    assert list(map(len, groups)) == ([1, 6, 3, 3, 2] if counted else [])


def test_a_tone_has_its_pitch_and_length():
    for hz in range(200, 3000, 45):
        rig = Rig(speech=0)
        rig.sound.tone(hz, 450)
        pieces = rig.run()
        assert pitch(pieces[0]) == pytest.approx(hz, rel=0.015)
        assert rig.speaker.ms == 450


def test_tones_never_fall_behind():
    rig = Rig(speech=0)
    for hz in (500, 800, 1000):
        rig.sound.tone(hz, 25)
    assert list(map(pitch, rig.run())) == [1000]


def test_a_tone_gives_way_to_speech():
    rig = Rig()
    rig.sound.say("Round 3.")
    rig.run(50)
    rig.sound.tone(1000, 25)
    assert rig.run() == clips("three")
    rig.sound.tone(1000, 25)
    assert list(map(pitch, rig.run())) == [1000]


def test_sounds_and_speech_turn_off_separately():
    for speech, expected in ((1, clips("menu")), (0, [])):
        rig = Rig(speech=speech, sounds=0)
        rig.sound.effect("roll")
        rig.sound.tone(1000, 50)
        rig.sound.say("Menu.")
        assert rig.run() == expected


def test_a_speaker_that_has_spoken_plays_whole_tunes_its_own_way_once_speech_is_off():
    rig = Rig()
    rig.sound.say("Menu. Menu.")
    rig.run(50)
    rig.settings["speech"] = 0
    rig.sound.effect("score")
    rig.sound.say("Home.")
    (tune,) = rig.run()
    assert len(tune) == 1800 and rig.speaker.cuts == 1 and rig.speaker.played[-1].level == 1


def test_volume_raises_beeps_and_words_and_is_kept_in_range():
    peaks, levels = [], []
    for volume in range(7):
        beeper, talker = Rig(speech=0, volume=volume), Rig(volume=volume)
        beeper.sound.effect("hold")
        peaks.append(max(beeper.run()[0]))
        talker.sound.say("Menu.")
        talker.run()
        levels.append(talker.speaker.played[0].level)
    assert levels == [LEVELS[0], *LEVELS, 1]
    assert all(quiet < loud for quiet, loud in pairwise(peaks[1:6]))


def test_with_no_speaker_nothing_is_ever_busy():
    sound = Sound(None, {"speech": 1, "sounds": 2, "volume": 4}.__getitem__, new_buffer())
    sound.say("Menu.")
    sound.effect("roll")
    sound.count([1])
    sound.tone(440, 10)
    assert (sound.busy, sound.can_speak, sound.step()) == (False, False, FOREVER)
