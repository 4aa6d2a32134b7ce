"""Reads a line's name as people type it: "3 of a kind", "Full House", "sixes", "6s"."""

import re
from collections.abc import Sequence
from functools import cache

from rollcall.sheet.lines import STANDARD, UPPER_LINES, Rules

_OTHER_NAMES = {
    "ones": ("1", "1s", "one", "aces"),
    "twos": ("2", "2s", "two"),
    "threes": ("3", "3s", "three"),
    "fours": ("4", "4s", "four"),
    "fives": ("5", "5s", "five"),
    "sixes": ("6", "6s", "six"),
    "pair": ("one pair", "1 pair", "a pair", "1p"),
    "two_pairs": ("two pair", "2 pairs", "2 pair", "2p"),
    "three_kind": ("3 of a kind", "3 kind", "3k", "3 of kind", "three of kind", "3oak"),
    "four_kind": ("4 of a kind", "4 kind", "4k", "4 of kind", "four of kind", "4oak"),
    "full_house": ("house", "fh"),
    "small_run": ("small straight", "short run"),
    "large_run": ("large straight", "big run", "long run"),
    "roll_call": ("five of a kind", "5 of a kind", "5 kind", "five alike", "yahtzee", "yatzy"),
}
_NOT_ALONE = ("one", "two", "three", "four", "five", "six", "yatzy")
_EITHER_RUN = ("run", "straight")


def _squeeze(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


@cache
def _spellings(rules: Rules) -> dict[str, int]:
    return {
        _squeeze(spelling): index
        for index, key in enumerate(rules.lines)
        for spelling in (key, rules.names[index], *_OTHER_NAMES.get(key, ()))
    }


def _begun(wanted: str, rules: Rules) -> list[int]:
    if wanted in _EITHER_RUN:
        return [index for index, key in enumerate(rules.lines) if key.endswith("_run")]
    return sorted({index for name, index in _spellings(rules).items() if name.startswith(wanted)})


def _either(lines: list[int], rules: Rules) -> str:
    return " or ".join(rules.names[index] for index in lines)


def find_line(text: str, rules: Rules = STANDARD) -> int:
    """The index of the line that `text` names or begins to name. ValueError says what is wrong."""
    wanted = _squeeze(text)
    if wanted in _spellings(rules):
        return _spellings(rules)[wanted]
    begun = _begun(wanted, rules)
    if wanted and len(begun) == 1:
        return begun[0]
    if wanted and begun:
        raise ValueError(f"{text!r} could be {_either(begun, rules)}")
    raise ValueError(f"there is no line called {text!r}; the lines are {', '.join(rules.names)}")


def is_a_line(text: str, rules: Rules) -> bool:
    """Whether it is the whole of a name, and could mean nothing else. "Five" could mean a die."""
    wanted = _squeeze(text)
    return wanted in _spellings(rules) and not wanted.isdigit() and wanted not in _NOT_ALONE


def line_to_fill(text: str, sheet: Sequence[int | None], rules: Rules = STANDARD) -> int:
    """As find_line(), but it asks rather than guess, since a line is filled for good."""
    wanted = _squeeze(text)
    lines = [line for line in _begun(wanted, rules) if sheet[line] is None]
    if not (wanted and lines) or wanted.isdigit():  # a digit is a face, and so its upper line
        return find_line(text, rules)
    if len(lines) > 1 or len(wanted) == 1:
        either = _either(lines, rules)
        raise ValueError(f"which line? {wanted!r} could be {either}. Score it by its name")
    return lines[0]


def face_named(word: str) -> int | None:
    """The face that a plural such as "fives" or "5s" stands for."""
    line = _spellings(STANDARD).get(word, UPPER_LINES)
    return line + 1 if line < UPPER_LINES and word.endswith("s") else None
