"""Small words for the archive's commands."""

import argparse

from rollcall import calendar

from ..roster import clean_name


def name_argument(text: str) -> str:
    """An argparse type for a player's name."""
    if not (name := clean_name(text)):
        raise argparse.ArgumentTypeError("a name can't be blank")
    return name


def short_date(date: str) -> str:
    return calendar.short(calendar.parse(date))


def shortlist(notes: list[str], most: int = 20) -> list[str]:
    return notes if len(notes) <= most else [*notes[:most], f"And {len(notes) - most:,} more."]
