"""Measures how far a clip is from its recording, in frames of 10 ms."""

from typing import NamedTuple

import numpy as np

from rollcall_firmware.kernel.sound.speech import SILENCE

from .encoding import FRAME, SHAPING_ORDER, block_steps, shaping_filters
from .synthesis import Audio

_FLOOR = 1.0  # so that a frame of perfect silence has a ratio


class Powers(NamedTuple):
    """For each frame."""

    weighted: Audio  # the noise, less what the voice masks
    plain: Audio  # all the noise
    voice: Audio  # the clip times the recording, which noise adds nothing to
    whole: Audio  # the clip
    kept: Audio  # `voice` as a part of the recording, so that faint frames count as much as loud


class Meter:
    """For one recording, weighting the noise as `quantise` does at this step."""

    def __init__(self, audio: Audio, step: float) -> None:
        self.wanted = 127 * audio
        self._recorded = framed(self.wanted**2)
        self.steps = block_steps(self.wanted, step)
        self.taps = self.spread(np.array(shaping_filters(self.wanted, self.steps)))

    def spread(self, by_frame: Audio) -> Audio:
        """For each sample."""
        return np.repeat(by_frame, FRAME, axis=0)[: len(self.wanted)]

    def powers(self, samples: bytes) -> Powers:
        count = len(self.wanted)
        swing = np.frombuffer(samples, np.uint8)[:count].astype(float) - SILENCE
        errors = swing - self.wanted
        heard = errors.copy()
        for lag in range(1, SHAPING_ORDER + 1):
            heard[lag:] -= self.taps[lag:, lag - 1] * errors[:-lag]
        weighted, plain, voice = map(framed, (heard**2, errors**2, swing * self.wanted))
        return Powers(weighted, plain, voice, framed(swing**2), voice / self._recorded)


def framed(values: Audio) -> Audio:
    return np.asarray(np.add.reduceat(values, np.arange(0, len(values), FRAME)) + _FLOOR)


def excess(new: Audio, old: Audio) -> float:
    """The ratio of two noises: in total, or for the typical frame if that is higher."""
    return float(max(new.sum() / old.sum(), np.exp(np.log(new / old).mean())))
