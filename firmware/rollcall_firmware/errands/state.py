"""The answer to `game`, for the game that is on the display."""

from .state_line import state_line


def main(mode: str, text: str, record: object) -> str:
    return state_line(mode, text, record)
