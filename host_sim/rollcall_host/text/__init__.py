"""Text play: plain lines, with nothing that a screen reader trips on. Each game has a module."""

from importlib import import_module

from rollcall.play import BY_KEY, MODES
from rollcall.play.session import Session

from .conversation import Terminal

__all__ = ["Terminal", "play"]


def play(session: Session, key: str | None, terminal: Terminal) -> None:
    """Play one game. With no mode: the one in progress, or else the first game's choice."""
    mode = BY_KEY[key] if key else session.latest()
    game = import_module(f".{(mode or MODES[0]).game}", __package__)
    game.TextPlay(session, terminal).play(mode and mode.key)
