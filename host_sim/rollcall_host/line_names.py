"""Reads a line's name as people type it: "3 of a kind", "Full House", "sixes", "6s"."""

import re
from collections.abc import Sequence

from rollcall.sheet.lines import LINES, NAMES, UPPER_LINES

_OTHER_NAMES = {
    "ones": ("1", "1s", "one", "aces"),
    "twos": ("2", "2s", "two"),
    "threes": ("3", "3s", "three"),
    "fours": ("4", "4s", "four"),
    "fives": ("5", "5s", "five"),
    "sixes": ("6", "6s", "six"),
    "three_kind": ("3 of a kind", "3 kind", "3k", "3 of kind", "three of kind", "3oak"),
    "four_kind": ("4 of a kind", "4 kind", "4k", "4 of kind", "four of kind", "4oak"),
    "full_house": ("house", "fh"),
    "small_run": ("small straight", "short run"),
    "large_run": ("large straight", "big run", "long run"),
    "roll_call": ("five of a kind", "5 of a kind", "5 kind", "five alike", "yahtzee"),
    "chance": (),
}


def _squeeze(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


_SPELLINGS = {
    _squeeze(spelling): index
    for index, key in enumerate(LINES)
    for spelling in (key, NAMES[index], *_OTHER_NAMES[key])
}


def _begun(wanted: str) -> list[int]:
    return sorted({index for name, index in _SPELLINGS.items() if name.startswith(wanted)})


def _either(lines: list[int]) -> str:
    return " or ".join(NAMES[index] for index in lines)


def find_line(text: str) -> int:
    """The index of the line that `text` names or begins to name. ValueError says what is wrong."""
    wanted = _squeeze(text)
    if wanted in _SPELLINGS:
        return _SPELLINGS[wanted]
    begun = _begun(wanted)
    if wanted and len(begun) == 1:
        return begun[0]
    if wanted and begun:
        raise ValueError(f"{text!r} could be {_either(begun)}")
    raise ValueError(f"there is no line called {text!r}; the lines are {', '.join(NAMES)}")


def line_to_fill(text: str, sheet: Sequence[int | None]) -> int:
    """As find_line(), but it asks rather than guess, since a line is filled for good."""
    wanted = _squeeze(text)
    lines = [line for line in _begun(wanted) if sheet[line] is None]
    if not (wanted and lines) or wanted.isdigit():  # a digit is a face, and so its upper line
        return find_line(text)
    if len(lines) > 1 or len(wanted) == 1:
        raise ValueError(f"which line? {wanted!r} could be {_either(lines)}. Score it by its name")
    return lines[0]


def face_named(word: str) -> int | None:
    """The face that a plural such as "fives" or "5s" stands for."""
    line = _SPELLINGS.get(word, UPPER_LINES)
    return line + 1 if line < UPPER_LINES and word.endswith("s") else None
