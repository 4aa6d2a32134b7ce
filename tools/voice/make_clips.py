"""Makes the shipped voice.bin: python -m tools.voice.make_clips

Samples take coarse steps, so that they deflate well. Four things keep them clear:

- Quiet blocks are rounded more finely than loud ones.
- So are the vital words, which a listener can't guess: numbers, letters and the lines' names.
- The rounding noise is shaped, so that the voice's loudest frequencies mask it.
- A hiss stands in for the part of an "s" that is too high for the sample rate.

For the other words, refining.py searches for samples that deflate better, which saves about 55 kB.
Piper's sums differ a little between processors, and so may the file.
"""

import sys
from functools import cache
from pathlib import Path

from rollcall_firmware.kernel.sound.clips import PATH
from rollcall_firmware.kernel.sound.speech import SILENCE
from rollcall_firmware.kernel.sound.tones import PER_MS, RATE

from . import encoding
from .caching import refined
from .packing import pack
from .synthesis import Audio, Take, record
from .vocabulary import DEFAULT_TAKE, PAUSES_MS, PLURALS, RESPELLED, VITAL, read_takes, spoken_names

MOST_BYTES = 295_900
LONGEST_MS = 770  # a board holds one whole clip in its heap
# The gaps between the values that samples may have: finest for the names that one weak sound
# tells from a number. An ordinary word has no more noise than rounding to its step would give it.
PLURAL_STEP, VITAL_STEP, ORDINARY_STEP = 2.0, 4.5, 16.5


@cache
def conditioned(name: str, take: Take) -> Audio:
    return encoding.condition(record(RESPELLED.get(name, name), take), take.hiss, take.lift)


def clip(name: str, take: Take, step: float = ORDINARY_STEP) -> bytes:
    """Simply rounded. `step` is for an ordinary word."""
    if name in VITAL:
        step = PLURAL_STEP if name in PLURALS else VITAL_STEP
    return encoding.quantise(conditioned(name, take), step)


def main() -> None:
    takes = dict.fromkeys(spoken_names(), DEFAULT_TAKE) | read_takes()
    words = {name: conditioned(name, takes[name]) for name in spoken_names()}
    long = [name for name, audio in words.items() if len(audio) > LONGEST_MS * PER_MS]
    if long:
        sys.exit(f"longer than {LONGEST_MS} ms, so run choose_takes: {', '.join(long)}")
    clips = {name: bytes([SILENCE]) * ms * PER_MS for name, ms in PAUSES_MS.items()}
    for name, audio in words.items():
        # The search would save little at the vital words' fine steps.
        vital = name in VITAL
        clips[name] = clip(name, takes[name]) if vital else refined(audio, ORDINARY_STEP)
    content = pack(clips)
    if len(content) > MOST_BYTES:
        sys.exit(f"the clips take {len(content):,} bytes of {MOST_BYTES:,}: drop some words")
    Path(PATH).write_bytes(content)
    seconds = sum(map(len, words.values())) / RATE
    print(f"{len(words)} clips, {seconds:.1f} s, {len(content):,} bytes")


if __name__ == "__main__":
    main()
