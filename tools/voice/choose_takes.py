"""Chooses the clearest take of each word that has none: python -m tools.voice.choose_takes

Name words to choose theirs again. A take is judged by how likely Whisper finds the right words
in sentences of the tuning announcements, less a charge for its length.
"""

import argparse
import re
from collections.abc import Iterable, Sequence
from functools import cache
from heapq import nlargest
from itertools import chain, zip_longest

import numpy as np

from rollcall.sheet.lines import NAMES
from rollcall_firmware.kernel.sound import LEVELS
from rollcall_firmware.kernel.sound.speech import SILENCE
from rollcall_firmware.kernel.sound.tones import PER_MS, RATE
from rollcall_firmware.kernel.sound.words import UNITS, split

from .announcements import SETTINGS, announcements, assemble, mixed
from .intelligibility import TUNING_SEED
from .judge import Judge
from .make_clips import LONGEST_MS, clip, conditioned
from .synthesis import Audio, Take
from .vocabulary import (
    DEFAULT_TAKE,
    LETTERS,
    PAUSES_MS,
    PLURALS,
    VITAL,
    read_takes,
    spoken_names,
    write_takes,
)

QUICK_MODEL, CAREFUL_MODEL = "openai/whisper-base", "openai/whisper-small"
TYPICAL_STEP = 10
CHARGE, VITAL_CHARGE = 3.0, 1.5  # nats a second
HEAT_SENTENCES, FINAL_SENTENCES, CAREFUL_SENTENCES = 3, 8, 4
FINALISTS = 4

TAKES = (Take(3, 1.0), Take(5, 1.0), Take(1, 0.75), Take(2, 0.75))
VITAL_TAKES = [*TAKES, Take(3, 1.25), Take(5, 1.25), Take(0, 0.8), Take(4, 0.8)]
VITAL_TAKES += [Take(0, 1.0), Take(1, 0.95), Take(2, 0.95), Take(4, 1.0)]
PLURAL_TAKES = [*VITAL_TAKES, Take(3, 1.5), Take(5, 1.5), Take(8, 1.0), Take(8, 1.3)]
PLURAL_TAKES += [Take(6, 0.8), Take(6, 1.0), Take(7, 0.8), Take(7, 1.0), Take(1, 1.2), Take(2, 1.2)]
HURRIED_TAKES = (Take(3, 0.85), Take(5, 0.85), Take(3, 0.7))  # for when all others are too long
TREATMENTS = ((0.35, 0.0), (0.35, 0.3))  # hiss and lift
PLURAL_TREATMENTS = (*TREATMENTS, (0.15, 0.0), (0.15, 0.3), (0.8, 0.0))
_ENDINGS = (".", ",", "!", "?", "<|endoftext|>")


@cache
def sentences(name: str) -> list[str]:
    """Tuning sentences that use the clip, taking turns between their patterns. Or it alone."""
    if name in LETTERS:
        return [f"{press} {LETTERS[name]}" for press in ("Press", "Long press")]
    patterns: dict[str, dict[str, None]] = {}
    for _, words in announcements(TUNING_SEED, 40):
        for sentence in re.split(r"(?<=[.!]) ", words.removeprefix("Daily, ")):
            if name in split(sentence):
                pattern = re.sub("|".join(NAMES), "line", re.sub(r"\d+", "0", sentence))
                pattern = re.sub(r"^0 \w+ 0\.", "date", pattern).replace("Scored", "Score")
                pattern += " last" * (split(sentence)[-1] == name)
                patterns.setdefault(pattern, {})[sentence.rstrip(".!")] = None
    # The shortest come first, since they leave the least to guess from.
    groups = sorted(patterns.values(), key=lambda group: len(split(next(iter(group)))))
    found = [sentence for sentence in chain(*zip_longest(*groups)) if sentence]
    return found if found and name in VITAL else [name.capitalize(), *found]


def spellings(sentence: str) -> set[str]:
    """Ways in which a recogniser might write what is said."""
    names = [name for name in split(sentence) if name not in PAUSES_MS]
    found = {sentence, sentence.lower(), sentence.capitalize(), sentence.replace(":", "")}
    if re.fullmatch(r"[\d ]+", sentence):
        found |= {sentence.replace(" ", between) for between in (", ", "-", "")}
    elif len(names) < 5:
        found.add(" ".join(names).capitalize())
    found.add(re.sub(r" (?=\d{4})", ", ", sentence))
    for face, plural in enumerate(PLURALS, 1):
        for other in (UNITS[face] + "'s", f"{face}s", f"{face}'s"):
            found |= {text.replace(plural, other) for text in found}
        found |= {text.replace(plural.title(), UNITS[face].title() + "'s") for text in found}
    return {text + ending for text in found for ending in _ENDINGS}


@cache
def _judge(model: str) -> Judge:
    return Judge(model, assemble("", "Total 24."))


@cache
def _wave(name: str, take: Take) -> Audio:
    pause = bytes([SILENCE]) * PAUSES_MS.get(name, 0) * PER_MS
    return mixed(pause or clip(name, take, TYPICAL_STEP), LEVELS[SETTINGS["volume"] - 1])


def choose(name: str, takes: dict[str, Take]) -> Take:
    """`takes` gives the other words of its sentences."""

    @cache
    def likelihood(take: Take, sentence: str, model: str) -> float:
        trial = takes | {name: take}
        waves = [_wave(word, trial.get(word, DEFAULT_TAKE)) for word in split(sentence)]
        return _judge(model).likelihood(np.concatenate(waves), spellings(sentence))

    def worth(take: Take, quick: int, careful: int) -> float:
        scores = [likelihood(take, text, QUICK_MODEL) for text in sentences(name)[:quick]]
        scores += [likelihood(take, text, CAREFUL_MODEL) for text in sentences(name)[:careful]]
        length = len(conditioned(name, take)) / RATE
        return float(np.mean(scores)) - length * (VITAL_CHARGE if name in VITAL else CHARGE)

    def best(count: int, among: Iterable[Take], quick: int, careful: int = 0) -> list[Take]:
        return nlargest(count, short(among), key=lambda take: worth(take, quick, careful))

    def short(among: Iterable[Take]) -> list[Take]:
        return [t for t in dict.fromkeys(among) if len(conditioned(name, t)) < LONGEST_MS * PER_MS]

    plural = name in PLURALS
    field: Sequence[Take] = PLURAL_TAKES if plural else VITAL_TAKES if name in VITAL else TAKES
    if len(short(field)) < len(TAKES):
        field = [*field, *HURRIED_TAKES]
    if name not in VITAL:
        return best(1, field, HEAT_SENTENCES + 1)[0]
    field = best(FINALISTS, field, HEAT_SENTENCES)
    treatments = PLURAL_TREATMENTS if plural else TREATMENTS
    field = [Take(*take[:2], *treatment) for take in field for treatment in treatments]
    field = best(FINALISTS + plural, field, HEAT_SENTENCES)
    field = best(FINALISTS if plural else 2, field, FINAL_SENTENCES)
    return best(1, field, FINAL_SENTENCES, CAREFUL_SENTENCES)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("again", nargs="*", metavar="word")
    again, names = parser.parse_args().again, spoken_names()
    if unknown := set(again) - set(names):
        parser.error(f"not in the word lists: {', '.join(sorted(unknown))}")
    takes = {name: take for name, take in read_takes().items() if name in names}
    for name in [*sorted(set(names) - set(takes)), *again]:
        takes[name] = choose(name, takes)
        print(f"{name}: {takes[name]}", flush=True)
        write_takes(takes)
    write_takes(takes)


if __name__ == "__main__":
    main()
