"""A speaker on a fake clock, and the shipped clips as bytes."""

from functools import cache
from typing import NamedTuple

from rollcall_firmware.kernel.sound import Sound
from rollcall_firmware.kernel.sound.clips import Clips
from rollcall_firmware.kernel.sound.speech import BUFFER_SIZE
from rollcall_firmware.kernel.sound.tones import PER_MS
from rollcall_firmware.kernel.ticks import FOREVER


def new_buffer():
    return memoryview(bytearray(BUFFER_SIZE))


@cache
def clip(name):
    clips, buffer = Clips(), new_buffer()
    size = clips.read(name, buffer)
    clips.close()
    return bytes(buffer[:size])


class Played(NamedTuple):
    ms: int
    samples: bytes
    level: float | None  # None for a beep


class FakeSpeaker:
    def __init__(self, speaks=True, clock=None):
        self.speaks = speaks
        self.played = []
        self.cuts = 0
        self.resting = True
        self.ms = self._ends = 0
        self._clock = clock or (lambda: self.ms)

    def beep(self, samples):
        assert samples[-1] == 0, "the pin would be left high"
        assert not self.played or self.played[-1].level is None, "a board would have to allocate"
        self._start(samples, None)

    def play(self, samples, level):
        assert self.speaks
        assert len(samples) % 4 == 0, "a board's mixer would drop the rest"
        self._start(samples, level)

    def due_in(self):
        return max(0, self._ends - self._clock())

    def stop(self):
        self.cuts += bool(self.due_in())
        self._ends = 0

    def rest(self):
        self.resting = True
        return 0

    def _start(self, samples, level):
        assert not self.due_in(), "the last buffer is still playing"
        self.resting = False
        self.played.append(Played(self._clock(), bytes(samples), level))
        self._ends = self._clock() + len(samples) // PER_MS


class Rig:
    """A Sound, its speaker and its settings."""

    def __init__(self, speaks=True, **settings):
        self.speaker = FakeSpeaker(speaks)
        self.settings = {"speech": 1, "sounds": 1, "volume": 5} | settings
        self.sound = Sound(self.speaker, self.settings.__getitem__, new_buffer())

    def run(self, ms=FOREVER - 1):
        """Step as the loop does, for this long or until quiet. Return the buffers started."""
        speaker = self.speaker
        before, end = len(speaker.played), speaker.ms + ms
        while speaker.ms < end and (due := self.sound.step()) != FOREVER:
            speaker.ms = min(end, speaker.ms + due)
        return [played.samples for played in speaker.played[before:]]
