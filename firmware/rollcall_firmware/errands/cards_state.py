"""The answer to `game`, when Cards or Table is not on the display."""

from rollcall.cards.parsing import parse

from .state_line import from_text


def main(mode: str, text: str) -> str:
    return from_text(mode, text, parse)
