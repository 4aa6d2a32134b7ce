"""The answer to `game`, when a Daily or Practice is not on the display."""

from rollcall.sheet.parsing import parse

from .state_line import from_text


def main(mode: str, text: str) -> str:
    return from_text(mode, text, parse)
