"""A Speaker (see kernel/interfaces/speaker.py) on the PC's audio device."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pygame
from numpy.typing import NDArray

from rollcall_firmware.kernel.interfaces.speaker import Samples, Speaker
from rollcall_firmware.kernel.sound.tones import PER_MS, RATE

_POLL_MS = 5
_STDERR = 2
_FULL_SCALE = 32767
_BEEP_GAIN = 0.4  # a square wave at full scale is far louder than a voice
_DEVICE_BUFFER = 256  # samples


class PcSpeaker:
    speaks = True

    def __init__(self) -> None:
        self._channel = pygame.mixer.Channel(0)

    def beep(self, samples: Samples) -> None:
        # An amplifier's input capacitor takes away the steady part of a wave that rests at 0.
        wave = np.frombuffer(samples, np.uint8) / 255
        if len(wave):
            window = np.full(4 * PER_MS, 1 / (4 * PER_MS))
            self._start((wave - np.convolve(wave, window)[: len(wave)]) * _BEEP_GAIN)

    def play(self, samples: Samples, level: float) -> None:
        self._start((np.frombuffer(samples, np.uint8) / 128 - 1) * level)

    def due_in(self) -> int:
        return _POLL_MS if self._channel.get_busy() else 0

    def stop(self) -> None:
        self._channel.stop()

    def rest(self) -> int:
        return 0

    def _start(self, wave: NDArray[np.floating]) -> None:
        pcm = (wave * _FULL_SCALE).astype(np.int16)
        self._channel.play(pygame.mixer.Sound(buffer=pcm.tobytes()))


@contextmanager
def _quietly() -> Iterator[None]:
    """With no sound card, ALSA writes a screenful straight to the process's standard error."""
    kept = os.dup(_STDERR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)


def open_speaker() -> Speaker | None:
    """None if there is no audio device."""
    try:
        pygame.mixer.quit()  # pygame.init() opens it at another rate
        # With no changes allowed, SDL converts to whatever the device wants.
        with _quietly():
            pygame.mixer.init(RATE, -16, 1, _DEVICE_BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # the second from a build with no mixer
        return None
    return PcSpeaker()
