"""Finds the words in what a board's sound pin was given, and notices any that was broken."""

from functools import cache
from itertools import pairwise
from os.path import commonprefix

from rollcall_firmware.kernel.sound.speech import SILENCE
from rollcall_firmware.kernel.sound.tones import PER_MS
from tests.board.harness import Audio
from tests.board.sound_bench import samples_of
from tests.sound.fakes import clip
from tools.voice.vocabulary import spoken_names

_HEAD = 96  # samples, by which a word is known. At full volume the pin gets a clip's own
_LATE_MS = 0.5  # for one sample
_TAIL = 600  # samples, which still play while the press that has stopped a word is saved
_LOOK_AHEAD = 1000  # samples, within which a word that goes on has stuttered
_NOTICED_MS = 600  # a press waits for any frame or scene that is under way


@cache
def _words_by_head() -> dict[bytes, dict[str, bytes]]:
    found: dict[bytes, dict[str, bytes]] = {}
    for name in spoken_names():
        samples = clip(name).strip(bytes([SILENCE]))
        # A faint beginning is too like the end of any other word.
        while samples[:_HEAD].count(SILENCE) > _HEAD // 2:
            samples = samples[1:]
        if samples:
            found.setdefault(samples[:_HEAD], {})[name] = samples
    return found


class Ear:
    """A word may end early only for a press, or for newer words: note those in `interruptions`."""

    def __init__(self) -> None:
        self.whole = 0
        self.interruptions: list[float] = []
        self._ms: list[float] = []
        self._samples = b""

    def add(self, audio: Audio) -> None:
        self._ms += audio.ms
        self._samples += samples_of(audio)

    def faults(self) -> list[str]:
        """In all that has been added since the last call, which must end in silence."""
        faults, end = [], 0
        for start, head in sorted(self._heads()):
            if start >= end:
                end, fault = self._follow(start, _words_by_head()[head])
                faults += [f"{fault} at {self._ms[end - 1]:.0f} ms"] if fault else []
        self._ms, self._samples = [], b""
        return faults

    def _heads(self):
        for head in _words_by_head():
            start = -1
            while (start := self._samples.find(head, start + 1)) >= 0:
                yield start, head

    def _follow(self, start: int, words: dict[str, bytes]) -> tuple[int, str]:
        """Return where the word that begins here ends, and what was wrong with it."""

        def heard(name: str) -> int:
            return len(commonprefix([words[name], self._samples[start : start + len(words[name])]]))

        name = max(words, key=heard)
        word, end = words[name], start + heard(name)
        rest = word[end - start :]
        # The silence after a word that was stopped may match a silence in it.
        times = self._ms[start : start + len(word[: end - start].rstrip(bytes([SILENCE])))]
        # One that is stopped in its tail plays to its end, since the mixer already has all of it.
        stopped = rest or any(times[-_TAIL:][0] < ms < times[-1] for ms in self.interruptions)
        sounded = times[:-_TAIL] if stopped else times
        late = any(b - a > 1 / PER_MS + _LATE_MS for a, b in pairwise(sounded))
        # Up to any fresh start of the same word.
        ahead = self._samples[end : end + _LOOK_AHEAD].partition(word[:_HEAD])[0]
        goes_on = rest[_HEAD // 4 : _HEAD] in ahead
        # What is left of a word that was stopped may have faded to nothing.
        if late or goes_on and len(set(rest[_HEAD // 4 : _HEAD])) > 4:
            return end, f"{name!r} stuttered"
        if not rest:
            self.whole += 1
        elif not any(times[0] - _NOTICED_MS < ms < self._ms[end - 1] for ms in self.interruptions):
            return end, f"{name!r} was cut"
        return end, ""
