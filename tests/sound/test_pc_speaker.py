"""The simulator's speaker, on SDL's silent driver."""

import os

import numpy as np
import pygame
import pytest

from rollcall_firmware.kernel.sound.tones import RATE
from rollcall_host.simulator.speaker import open_speaker
from tests.sound.fakes import Rig, clip


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield open_speaker()
    pygame.mixer.quit()


def playing():
    return np.frombuffer(pygame.mixer.Channel(0).get_sound().get_raw(), np.int16) / 32767


def test_with_no_audio_device_there_is_no_speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert open_speaker() is None


def test_the_audio_library_can_not_clutter_the_terminal(monkeypatch, capfd):
    monkeypatch.setattr(pygame.mixer, "init", lambda *_, **__: os.write(2, b"ALSA lib"))
    monkeypatch.setattr(pygame.mixer, "Channel", int)
    open_speaker()
    os.write(2, b"ours")
    assert capfd.readouterr().err == "ours"


def test_it_plays_a_clip_at_the_boards_rate_and_level(speaker):
    pygame.mixer.pause()
    samples = clip("december") * 50  # long enough never to end during the test
    speaker.play(memoryview(samples), 0.5)
    assert pygame.mixer.get_init() == (RATE, -16, 1) and speaker.due_in() > 0
    assert np.allclose(playing(), (np.frombuffer(samples, np.uint8) - 128.0) / 256, atol=1e-4)
    speaker.stop()
    assert speaker.due_in() == speaker.rest() == 0


def test_a_beep_swings_about_silence(speaker):
    rig = Rig(speech=0)
    rig.sound.tone(1000, 200)
    speaker.beep(rig.run()[0] * 100)
    assert abs(playing().mean()) < 0.001 and playing().min() < -0.05
