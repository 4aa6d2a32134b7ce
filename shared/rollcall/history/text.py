"""Keeps other people's text harmless, and words the history's messages."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Runs of code points, each as its first and last. The joiners U+200C and U+200D are kept: they are
# part of Persian spelling and of emoji.
# fmt: off
_SPACES = (9, 13, 0x85, 0x85, 0xA0, 0xA0, 0x1680, 0x1680, 0x2000, 0x200A, 0x2028, 0x2029,
           0x202F, 0x202F, 0x205F, 0x205F, 0x3000, 0x3000)
_CONTROLS = (0, 31, 127, 159, 0xAD, 0xAD, 0x61C, 0x61C, 0x180E, 0x180E, 0x200B, 0x200B,
             0x200E, 0x200F, 0x202A, 0x202E, 0x2060, 0x206F, 0xD800, 0xDFFF, 0xFEFF, 0xFEFF,
             0xFFF9, 0xFFFB, 0xE0001, 0xE007F)
# fmt: on


def _among(code: int, runs: "tuple[int, ...]") -> bool:
    return any(runs[at] <= code <= runs[at + 1] for at in range(0, len(runs), 2))


def is_plain(text: str) -> bool:
    """Whether it is all printable ASCII."""
    return not text or min(text) >= " " and max(text) <= "~"


def printable(text: str) -> str:
    """One line with nothing that a terminal would obey, or that turns the writing round."""
    if is_plain(text):
        return text
    kept, before = [], 0
    for letter in text:
        code = ord(letter)
        if 0xD800 <= before < 0xDC00 <= code < 0xE000:  # MicroPython's json leaves these in halves
            kept.append(chr(0x10000 + (before - 0xD800 << 10) + code - 0xDC00))
        elif _among(code, _SPACES):
            kept.append(" ")
        elif not _among(code, _CONTROLS):
            kept.append(letter)
        before = code
    return "".join(kept)


def tidy(name: str) -> str:
    return " ".join(printable(name).split())


def quote(text: str) -> str:
    shown = printable(text[:200])
    return '"%s..."' % shown[:40] if len(shown) > 43 else '"%s"' % shown


def count(number: int, noun: str, plural: str = "") -> str:
    return "{:,} {}".format(number, noun if number == 1 else plural or noun + "s")


def to_json(value: "Any") -> str:
    """In ASCII, with keys in order, on either interpreter."""
    if isinstance(value, dict):
        pairs = ["%s: %s" % (to_json(key), to_json(value[key])) for key in sorted(value)]
        return "{%s}" % ", ".join(pairs)
    if isinstance(value, list):
        return "[%s]" % ", ".join(map(to_json, value))
    text = json.dumps(value)
    return text if len(text.encode()) == len(text) else "".join(map(_escaped, text))


def _escaped(letter: str) -> str:
    code = ord(letter)
    if code > 0xFFFF:
        return "\\u%04x\\u%04x" % (0xD7C0 + (code >> 10), 0xDC00 + (code & 1023))
    return letter if code < 127 else "\\u%04x" % code
