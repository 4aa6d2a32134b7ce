"""The answer to `game`, when pass and play or the scorepad is not on the display."""

from rollcall.together.parsing import parse

from .state_line import from_text


def main(mode: str, text: str) -> str:
    return from_text(mode, text, parse)
