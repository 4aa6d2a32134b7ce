"""A Speaker (see kernel/interfaces/speaker.py) on one PWM pin.

Whenever CircuitPython starts or stops a PWMAudioOut, the pin drops almost to 0. Beeps rest at 0,
so each can be started by itself. Speech rests at half way, where that would click between
words, so it goes through a mixer that is started once and only ever paused.
"""

from audiocore import RawSample
from audiomixer import Mixer
from audiopwmio import PWMAudioOut
from supervisor import ticks_ms

from rollcall_firmware.kernel.sound.tones import PER_MS, PIECE_MS, RATE
from rollcall_firmware.kernel.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from rollcall_firmware.kernel.interfaces.speaker import Samples

# The mixer works two blocks ahead. So a word starts up to two blocks late, and survives one
# block's time in which the core serves nothing else, as in a garbage collection of 25 ms.
_BLOCK = 320  # samples
_POLL_MS = 3
_SILENCE = bytes(160)


def _new_mixer() -> Mixer:
    return Mixer(
        voice_count=1,
        buffer_size=2 * _BLOCK,
        channel_count=1,
        bits_per_sample=8,
        samples_signed=False,
        sample_rate=RATE,
    )


class PwmSpeaker:
    def __init__(self, pin: "Pin", speaks: bool, buffer: memoryview) -> None:
        """`buffer` is the one that beeps are made in."""
        self.speaks = speaks
        self._out = PWMAudioOut(pin, quiescent_value=0)
        self._made_mixer = _new_mixer() if speaks else None
        self._mixer: "Mixer | None" = None  # the same, while the pin plays it
        self._began = self._ms = 0
        self._draining = False
        self._nothing = RawSample(_SILENCE[:4], sample_rate=RATE)
        self._piece = buffer[: PIECE_MS * PER_MS]
        self.beep(b"")  # which makes the output's copy, while the heap is whole

    def beep(self, samples: "Samples") -> None:
        """Each is filled out with silence, so that the output never has to resize its copy."""
        piece, size = self._piece, len(samples)
        piece[:size] = samples
        for at in range(size, len(piece), len(_SILENCE)):
            piece[at : at + len(_SILENCE)] = _SILENCE[: len(piece) - at]
        sample = RawSample(piece, sample_rate=RATE)
        self._out.play(sample)
        sample.deinit()  # the output has made its own copy
        self._time(len(samples) // PER_MS)

    def play(self, samples: "Samples", level: float) -> None:
        out, mixer = self._out, self._made_mixer
        assert mixer
        if not self._mixer:
            out.play(mixer)
            self._mixer = mixer
        mixer.voice[0].level = level
        mixer.play(RawSample(samples, sample_rate=RATE))
        if out.paused:
            out.resume()
        self._time((len(samples) - _BLOCK) // PER_MS)

    def due_in(self) -> int:
        if self._mixer:
            return max(self._left(), _POLL_MS) if self._mixer.playing else 0
        return self._left()  # `playing` never ends for a bare sample on CircuitPython 10.0

    def stop(self) -> None:
        if self._mixer:
            self._mixer.stop_voice()
        elif self._left():
            self.beep(b"")
        self._time(0)

    def rest(self) -> int:
        if not self._mixer:
            return 0
        if not self._draining:  # or the end of this word would be heard before the next
            self._time(3 * _BLOCK // PER_MS + 1)
            self._draining = True
        left = self._left()
        if not left:
            self._out.pause()
            # The mixer still points just past the last word, which keeps what lies there alive.
            self._mixer.play(self._nothing)
            self._mixer.stop_voice()
        return left

    def _time(self, ms: int) -> None:
        self._began, self._ms, self._draining = ticks_ms(), ms, False

    def _left(self) -> int:
        passed = since(ticks_ms(), self._began)
        if not 0 <= passed < self._ms:
            self._ms = passed = 0
        return self._ms - passed
