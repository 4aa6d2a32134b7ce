"""The search that makes the ordinary words smaller, run without numba on a short sound."""

import zlib

import numpy as np
import pytest

from rollcall_firmware.kernel.sound.speech import SILENCE
from rollcall_firmware.kernel.sound.tones import RATE
from tools.voice import refining, searching
from tools.voice.encoding import quantise
from tools.voice.noise import Meter
from tools.voice.searching import search

STEP = 16.5
TURNS = 2 * np.pi * 230 / RATE * np.arange(302)
VOWEL = np.hanning(len(TURNS)) ** 0.3 * (
    0.3 * np.sin(2 * TURNS)
    + 0.2 * np.sin(3 * TURNS)
    + 0.01 * np.random.default_rng(1).standard_normal(len(TURNS))
)


def test_a_refined_clip_is_smaller_and_as_loud_and_no_noisier(monkeypatch):
    monkeypatch.setattr(refining, "_FEWEST_SEARCHES", 2)
    monkeypatch.setattr(searching, "_PATHS", 1)
    monkeypatch.setattr(searching, "_COPIES", 3)
    rounded, refined = quantise(VOWEL, STEP), refining.refine(VOWEL, STEP, search)
    assert len(zlib.compress(refined, 9)) < 0.9 * len(zlib.compress(rounded, 9))
    assert len(refined) == len(rounded) and refined[0] == refined[-1] == SILENCE
    old, new = map(Meter(VOWEL, STEP).powers, (rounded, refined))
    assert new.weighted.sum() <= old.weighted.sum() and new.plain.sum() <= old.plain.sum()
    assert new.whole.sum() >= old.whole.sum() and new.kept.mean() >= old.kept.mean()


@pytest.mark.parametrize("gain", [0, 0.9])
def test_a_search_that_saves_by_making_a_clip_quieter_is_not_used(gain):
    def quieter(problem):
        swing = np.round(gain * 127 * VOWEL).astype(int)
        return swing, np.array([(1, 0)] * len(swing))

    assert refining.refine(VOWEL, STEP, quieter) == quantise(VOWEL, STEP)
