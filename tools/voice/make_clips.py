"""Makes the shipped voice.bin: python -m tools.voice.make_clips"""

import sys
from functools import cache
from pathlib import Path

from rollcall_firmware.kernel.sound.clips import PATH
from rollcall_firmware.kernel.sound.speech import SILENCE
from rollcall_firmware.kernel.sound.tones import PER_MS, RATE

from . import encoding
from .packing import pack
from .synthesis import Audio, Take, record
from .vocabulary import DEFAULT_TAKE, PAUSES_MS, PLURALS, RESPELLED, VITAL, read_takes, spoken_names

MOST_BYTES = 346_000
LONGEST_MS = 770  # a board holds one whole clip in its heap
# The gaps between the values that samples may have: finest for the names that one weak sound
# tells from a number. The other words get the finest that leaves the file small enough.
PLURAL_STEP, VITAL_STEP = 2.0, 4.5
# Each step tried takes a while, and these words need at least the first. Lower it if words go.
STEPS = [halves / 2 for halves in range(33, 37)]


@cache
def conditioned(name: str, take: Take) -> Audio:
    return encoding.condition(record(RESPELLED.get(name, name), take), take.hiss, take.lift)


def clip(name: str, take: Take, step: float) -> bytes:
    """`step` is for an ordinary word."""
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
    for step in STEPS:
        clips |= {name: clip(name, takes[name], step) for name in words}
        content = pack(clips)
        if len(content) <= MOST_BYTES:
            Path(PATH).write_bytes(content)
            seconds = sum(map(len, words.values())) / RATE
            print(f"{len(words)} clips, {seconds:.1f} s, step {step}, {len(content):,} bytes")
            return
    sys.exit(f"the clips don't fit in {MOST_BYTES:,} bytes: drop some words")


if __name__ == "__main__":
    main()
