"""Keeps other people's text harmless, and words the archive's messages."""

import argparse
import unicodedata

from rollcall import calendar

LONGEST_NAME = 40

_JOINERS = "\u200c\u200d"  # invisible, but part of Persian spelling and of emoji


def printable(text: str) -> str:
    """One line with nothing that a terminal would obey, or that turns the writing round."""
    if text.isprintable():
        return text
    return "".join(
        " " if char.isspace() else char
        for char in text
        if char.isspace() or char in _JOINERS or not _is_control(char)
    )


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs")


def player_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())[:LONGEST_NAME].strip()


def name_argument(text: str) -> str:
    """An argparse type for a player's name."""
    if not (name := player_name(text)):
        raise argparse.ArgumentTypeError("a name can't be blank")
    return name


def quote(text: str) -> str:
    shown = printable(text)
    return f'"{shown[:40]}..."' if len(shown) > 43 else f'"{shown}"'


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def short_date(date: str) -> str:
    return calendar.short(calendar.parse(date))


def shortlist(notes: list[str], most: int = 20) -> list[str]:
    return notes if len(notes) <= most else [*notes[:most], f"And {len(notes) - most:,} more."]
