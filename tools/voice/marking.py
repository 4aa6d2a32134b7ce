"""Marks a transcript: how many of the numbers and line names that were said are in it, in order.

Spelling is forgiven and sound is not. "2s" and "two's" are Twos, but "two" and "choose" are not.
"""

import re
from typing import NamedTuple

from rollcall.sheet.lines import NAMES
from rollcall_firmware.kernel.sound.words import TENS, UNITS

_LINES = [name.lower() for name in NAMES]
_HOMOPHONES = {"won": "one", "to": "two", "too": "two", "for": "four", "ate": "eight"}
_HOMOPHONES |= {"role": "roll", "chants": "chance", "rollcall": "roll call"}
_VALUES = {word: value for value, word in enumerate(UNITS)}
_VALUES |= {word: 20 + 10 * index for index, word in enumerate(TENS)}


class Marks(NamedTuple):
    numbers_right: int
    numbers: int
    lines_right: int
    lines: int


def mark(said: str, heard: str) -> Marks:
    numbers, lines = _items(said)
    heard_numbers, heard_lines = _items(heard)
    # A recogniser often writes five dice as one number, such as 45532.
    apart = [
        part
        for number in heard_numbers
        for part in ([number] if number in numbers or len(number) < 3 else number.replace(".", ""))
    ]
    return Marks(_common(numbers, apart), len(numbers), _common(lines, heard_lines), len(lines))


def _items(text: str) -> tuple[list[str], list[str]]:
    text = text.lower().replace("'", "").replace("-", " ")
    text = re.sub(r"[a-z]+", lambda word: _HOMOPHONES.get(word[0], word[0]), text)
    text = re.sub(r"\b(six|6) is\b", "sixes", text)  # the same sounds
    text = re.sub(r"(?<!\d)([1-6])e?s\b", lambda face: " " + _LINES[int(face[1]) - 1], text)
    text = re.sub(r"([34]) of a kind", lambda many: f" {UNITS[int(many[1])]} of a kind", text)
    pattern = r"\b(?:" + "|".join(name.replace(" ", r"\W+") for name in _LINES) + r")\b"
    lines = [re.sub(r"\W+", " ", name) for name in re.findall(pattern, text)]
    return _numbers(re.sub(pattern, ";", text)), lines


def _numbers(text: str) -> list[str]:
    """In digits, whether they were written in digits or in words."""
    numbers: list[str] = []
    room = 0  # a number word worth less than this continues the last number
    for token in re.findall(r"\d+(?:\.\d+)?|[a-z]+|\S", text):
        value = _VALUES.get(token)
        if token in ("hundred", "thousand") and numbers and numbers[-1].isdigit():
            room = 100 if token == "hundred" else 1000
            thousands, rest = divmod(int(numbers[-1]), 1000)
            numbers[-1] = str(1000 * thousands + rest * room)
        elif token == "point" and numbers:
            numbers[-1] += "."
            room = 0
        elif value is None and not token[0].isdigit():
            room = room if token == "and" else 0
        elif numbers and numbers[-1].endswith("."):
            numbers[-1] += token if value is None else str(value)
        elif value is None:
            numbers.append(token)
            room = 0
        else:
            numbers.append(str(value + (int(numbers.pop()) if 0 < value < room else 0)))
            room = 10 if token in TENS else 0
    return numbers


def _common(wanted: list[str], found: list[str]) -> int:
    """The length of the longest common subsequence."""
    row = [0] * (len(found) + 1)
    for item in wanted:
        above, row = row, [0]
        for index, other in enumerate(found):
            row.append(above[index] + 1 if item == other else max(above[index + 1], row[-1]))
    return row[-1]
