"""Listens to the real firmware's PWM pin: what it says, how soon, and whether a word is broken.

python -m tests.board.sound_bench
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from rollcall.store import FILE_NAME
from rollcall_firmware.kernel.buttons import ROLL_KEY, SCORE_KEY
from rollcall_firmware.kernel.sound.tones import PER_MS
from rollcall_firmware.kernel.sound.words import COMMA, GAP, STOP, split
from tests.board.harness import Audio, Draws, FlashOp, Pico
from tests.board.twins import SPEAKING, Twins, with_file
from tests.player import Flash, Player
from tests.sound.fakes import clip

# At full volume the pin gets the clips' own samples, so they can be looked for exactly.
TALKING = {"speech": 1, "volume": 5}
_QUIET_MS = 400
_LONG_PRESS_MS = 400
_HOME_WORDS_MS = 5000


def with_settings(flash: bytes, **settings: int) -> bytes:
    saves = Flash()
    store = saves.store()
    store.commit({name: str(value) for name, value in settings.items()})
    store.tidy(force=True)
    return with_file(flash, FILE_NAME, saves.file.getvalue())


class Word(NamedTuple):
    name: str
    start_ms: float
    end_ms: float
    gap_ms: float  # the longest that a sample inside it was late


def samples_of(audio: Audio) -> bytes:
    return bytes(round(duty * 256) for duty in audio.duty)


def listen(pico: Pico) -> Audio:
    """Run until the pin has been left alone for a while."""
    audio, deadline = pico.take_audio(), pico.ms + 3000
    while True:
        pico.run(_QUIET_MS)
        more = pico.take_audio()
        if audio.ms and not more.ms:
            return audio
        assert more.ms or audio.ms or pico.ms < deadline, "there was no sound\n" + pico.console
        audio = Audio(audio.ms + more.ms, audio.duty + more.duty)


def find_words(audio: Audio, text: str) -> list[Word]:
    """Fails unless every sample of every word of `text` reached the pin, in order."""
    played = samples_of(audio)
    words, end = [], 0
    for name in split(text):
        if name in (GAP, COMMA, STOP):
            continue
        samples = clip(name)
        start = played.find(samples, end)
        assert samples and start >= 0, f"{name!r} of {text!r} was not played whole"
        end = start + len(samples)
        times = audio.ms[start:end]
        longest = max(after - before for before, after in pairwise(times))
        words.append(Word(name, times[0], times[-1], longest - 1 / PER_MS))
    return words


class Heard(NamedTuple):
    text: str
    audio: Audio
    words: list[Word]
    decided_ms: float
    draws: Draws
    writes: list[FlashOp]
    switched: bool  # to another scene

    @property
    def start_ms(self) -> float:
        return self.words[0].start_ms - self.decided_ms


class Listener(Twins):
    """The simulator beside the Pico says which words to look for."""

    def __init__(self, build: str, chip: str = "pico") -> None:
        super().__init__(build, settings=TALKING, shortcuts=True, flash_time=True, chip=chip)
        self.pico.take_audio()
        self.wait(_HOME_WORDS_MS)

    def hear(self, key: int, long: bool = False) -> Heard:
        """Press a key, numbered from 0, and wait for the end of what is said."""
        pico, scene = self.pico, self.app.routes[-1].scene
        for forget in (pico.take_audio, pico.take_draws, pico.take_flash_ops):
            forget()
        decided = pico.ms
        self.set_key(key, True)
        if long:  # no edge decides it, so count from when it has been down long enough
            decided += _LONG_PRESS_MS
            self.wait(_LONG_PRESS_MS + 100)
        else:
            self.wait(60)
            decided = decided if key >= ROLL_KEY else pico.ms
        self.set_key(key, False)
        began = pico.ms
        audio = listen(pico)
        Player.wait(self, round(pico.ms - began))  # the simulator catches up
        text = self.spoken[-1]
        words = find_words(audio, text)
        draws, writes = pico.take_draws(), pico.take_flash_ops()
        return Heard(text, audio, words, decided, draws, writes, self.app.routes[-1].scene != scene)


def presses(listener: Listener) -> Iterator[tuple[str, Heard]]:
    """From Home through a round of the Daily to the menu: each kind of press, and its answer."""
    hear = listener.hear
    hear(3)
    yield "move in a list", hear(1)
    yield "open the Daily", hear(4)
    yield "hold", hear(0)
    yield "release", hear(0)
    yield "refusal", hear(1, long=True)
    yield "roll", hear(ROLL_KEY)
    yield "say it again", hear(3, long=True)
    yield "go to the sheet", hear(SCORE_KEY)
    yield "select a line", hear(3)
    yield "score", hear(4)
    yield "roll by long press", hear(4, long=True)
    yield "open the menu", hear(2, long=True)
    yield "open the sheet reader", hear(4)
    yield "go back", hear(0)


@cache
def journey(build: str, chip: str = "pico") -> dict[str, Heard]:
    with Listener(build, chip) as listener:
        return dict(presses(listener))


def speech_start_ms(build: str, chip: str) -> float:
    """The worst time from the edge that decides a press to the first word, within one scene."""
    return max(heard.start_ms for heard in journey(build, chip).values() if not heard.switched)


if __name__ == "__main__":
    for build in SPEAKING:
        print(f"{build:24} first word  worst gap  (ms)")
        for kind, heard in journey(build).items():
            gap_ms = max(word.gap_ms for word in heard.words)
            print(f"  {kind:22} {heard.start_ms:10.0f} {gap_ms:10.2f}")
