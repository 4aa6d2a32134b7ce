"""Has Whisper transcribe assembled announcements: python -m tools.voice.intelligibility

It is told only that they are in English. The result is a model's measure, not a listener's.
"""

import argparse
import sys
from collections.abc import Callable
from importlib import import_module

import numpy as np

from rollcall_firmware.kernel.sound.tones import RATE

from .announcements import SETTINGS, announcements, assemble
from .marking import Marks, mark
from .synthesis import Audio

# Tune with the first, so that the second stays a fair test.
TUNING_SEED, REPORT_SEED = 1, 3
NUMBERS_WANTED, LINES_WANTED = 0.98, 0.90
LISTENING_RATE = 16000


def for_recogniser(audio: Audio) -> Audio:
    """With nothing above 5 kHz, as after a perfect filter, and a little silence either side."""
    resampled = import_module("scipy.signal").resample_poly(audio, LISTENING_RATE, RATE)
    return np.pad(resampled, LISTENING_RATE // 5)


def whisper(name: str) -> Callable[[Audio], str]:
    transformers = import_module("transformers")
    transformers.logging.set_verbosity_error()
    processor = transformers.WhisperProcessor.from_pretrained(name)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(name)

    def transcribe(audio: Audio) -> str:
        heard = processor(for_recogniser(audio), sampling_rate=LISTENING_RATE, return_tensors="pt")
        tokens = model.generate(heard.input_features, language="en", max_new_tokens=60)
        return str(processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

    return transcribe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="openai/whisper-base")
    parser.add_argument("--tuning", action="store_true", help="use the tuning announcements")
    parser.add_argument("--games", type=int, default=4, help="of 26 announcements each")
    parser.add_argument("--volume", type=int, choices=range(1, 6), default=SETTINGS["volume"])
    options = parser.parse_args()
    transcribe = whisper(options.model)
    results = []
    for effect, said in announcements(
        TUNING_SEED if options.tuning else REPORT_SEED, options.games
    ):
        heard = transcribe(assemble(effect, said, options.volume))
        marks = mark(said, heard)
        results.append(marks)
        if marks.numbers_right < marks.numbers or marks.lines_right < marks.lines:
            print(f"said {said!r}, heard {heard!r}", flush=True)
    total = Marks(*map(sum, zip(*results, strict=True)))
    numbers, lines = total.numbers_right / total.numbers, total.lines_right / total.lines
    print(f"{len(results)} announcements")
    print(f"numbers: {total.numbers_right} of {total.numbers} ({numbers:.1%})")
    print(f"line names: {total.lines_right} of {total.lines} ({lines:.1%})")
    if numbers < NUMBERS_WANTED or lines < LINES_WANTED:
        sys.exit(f"wanted {NUMBERS_WANTED:.0%} of numbers and {LINES_WANTED:.0%} of line names")


if __name__ == "__main__":
    main()
