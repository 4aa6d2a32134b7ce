"""Turns a recording into a clip: 10 kHz, with few levels."""

from importlib import import_module
from operator import mul

import numpy as np

from rollcall_firmware.kernel.sound.speech import SILENCE
from rollcall_firmware.kernel.sound.tones import PER_MS, RATE

from .synthesis import MODEL_RATE, Audio

HISS_BAND = (4300, 4990)  # Hz
EMPHASIS = 0.5
TRIM = 0.025  # of the loudest moment
LOUDNESS = 0.36  # the loudest moment's RMS, as a part of full scale
STEP_LOUDNESS, STEP_GROWTH = 30, 0.6  # how a block's step grows with its loudness
SHAPING, SHAPING_ORDER = 0.85, 10  # how closely the rounding noise follows the voice's spectrum
MIXER_WORD = 4  # samples; a board's mixer drops any that are left over
# Few enough samples to inflate in a fragmented heap.
BLOCK = 1148
FRAME = 10 * PER_MS


def condition(recording: Audio, hiss: float, lift: float) -> Audio:
    """The recording at the speaker's rate, trimmed, and as loud as every other."""
    signal = import_module("scipy.signal")

    def filtered(audio: Audio, hz: object, kind: str, rate: int, order: int = 4) -> Audio:
        stages = signal.butter(order, hz, kind, fs=rate, output="sos")
        return np.asarray(signal.sosfiltfilt(stages, audio))

    # A small speaker has no bass, so no bits or headroom are spent on it.
    voice = signal.resample_poly(recording, RATE, MODEL_RATE, window=("kaiser", 8.0))
    voice = filtered(voice, 140, "highpass", RATE, 2)
    voice = signal.lfilter([1, -EMPHASIS], [1], voice)

    # This voice's "s" lies mostly above 5 kHz, and without it "threes" is "three". Where the
    # lost band outweighs the rest, a hiss takes its place at the top of what is kept.
    lost = _envelope(filtered(recording, RATE / 2 + 200, "highpass", MODEL_RATE), MODEL_RATE // 100)
    lost = np.interp(np.arange(len(voice)) / RATE, np.arange(len(lost)) / MODEL_RATE, lost)
    share = lost**2 / (lost**2 + _envelope(voice, RATE // 100) ** 2 + 1e-12)
    noise = np.random.default_rng(0).standard_normal(len(voice))
    noise = filtered(noise, HISS_BAND, "bandpass", RATE, 2)
    voice = voice + hiss * share * lost * noise / noise.std()

    loudness = _envelope(voice, RATE // 50)
    heard = np.flatnonzero(loudness > TRIM * loudness.max())
    voice = voice * np.maximum(loudness / loudness.max(), 2 * TRIM) ** -lift
    voice = voice[max(0, heard[0] - 15 * PER_MS) : heard[-1] + 10 * PER_MS]
    fade = np.minimum(np.arange(len(voice)) / (5 * PER_MS), 1)
    return np.asarray(np.tanh(voice * fade * fade[::-1] * LOUDNESS / loudness.max()))


def quantise(audio: Audio, step: float) -> bytes:
    """Ready to play, but rounded so coarsely that deflate's Huffman codes can shrink it.

    Each block is deflated by itself, so it has its own step. The rounding errors are fed back
    through a model of the voice's spectrum, which moves the noise under the formants and away from
    the weak sounds between them. A board has nothing to compute.
    """
    wanted = 127 * audio
    steps = block_steps(wanted, step)
    filters = shaping_filters(wanted, steps)
    samples, errors = bytearray(), [0.0] * SHAPING_ORDER
    for at, value in enumerate(wanted.tolist()):
        size, weights = steps[at // BLOCK], filters[at // FRAME]
        level = round((value + sum(map(mul, weights, errors))) / size)
        rounded = size * max(-(127 // size), min(level, 127 // size))
        samples.append(SILENCE + rounded)
        errors = [max(-2.0 * size, min(rounded - value, 2.0 * size)), *errors[:-1]]
    samples[-1] = SILENCE
    return bytes(samples) + bytes([SILENCE]) * (-len(samples) % MIXER_WORD)


def block_steps(wanted: Audio, step: float) -> list[int]:
    """Finer for quiet blocks than for loud ones."""
    loudness = np.log(_envelope(wanted, FRAME) + 1.5)
    means = [np.exp(loudness[at : at + BLOCK].mean()) for at in range(0, len(wanted), BLOCK)]
    return [max(1, round(step * (mean / STEP_LOUDNESS) ** STEP_GROWTH)) for mean in means]


def shaping_filters(wanted: Audio, steps: list[int]) -> list[list[float]]:
    """For each frame, how much of each earlier error the voice hides in the next."""
    padded, window = np.pad(wanted, (FRAME, 2 * FRAME)), np.hanning(3 * FRAME)
    return [
        _predictor(padded[at : at + 3 * FRAME] * window, steps[at // BLOCK])
        for at in range(0, len(wanted), FRAME)
    ]


def _predictor(frame: Audio, step: int) -> list[float]:
    """Linear prediction of the frame and its rounding noise, with the peaks broadened."""
    lags = np.arange(SHAPING_ORDER + 1)
    sums = np.array([frame[: len(frame) - lag] @ frame[lag:] for lag in lags])
    sums[0] = 1.003 * sums[0] + FRAME * step**2 / 24
    weights = np.linalg.solve(sums[abs(lags[1:, None] - lags[1:])], sums[1:])
    return [float(weight) for weight in weights * SHAPING ** lags[1:]]


def _envelope(audio: Audio, width: int) -> Audio:
    window = np.hanning(2 * width + 1)
    return np.asarray(np.sqrt(np.convolve(audio**2, window / window.sum())[width:-width]))
