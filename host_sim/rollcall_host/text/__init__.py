"""Text play: plain lines, with nothing that a screen reader trips on. Each game has a module."""

from importlib import import_module

from rollcall.play import BY_KEY, MODES, Mode
from rollcall.play.players import Roster
from rollcall.play.session import FIRST, Session

from ..choosing import SHARED_MODES, Declined, Wish, arrange
from .conversation import Switch
from .terminal import PipedLines, Terminal

__all__ = ["PipedLines", "Terminal", "play"]


def play(session: Session, key: str | None, terminal: Terminal, wish: Wish | None = None) -> None:
    """Play until a game ends. With no mode: the one in progress, or the first game's choice."""
    wish = (wish or Wish())._replace(mode=key)
    Roster(session).play_as(FIRST, False)
    try:
        started = arrange(session, wish, terminal.confirmed if terminal.attended else None)
    except (Declined, EOFError):
        return
    going = Switch(key, started, own=wish.player is not None)
    while True:
        mode = BY_KEY[going.mode] if going.mode else _latest(session, going.own)
        game = import_module(f".{(mode or MODES[0]).game}", __package__)
        try:
            conversation = game.TextPlay(session, terminal, going.started)
            conversation.opened = going.record
            conversation.play(mode and mode.key)
        except Switch as switch:
            going = switch
        else:
            return


def _latest(session: Session, own: bool) -> Mode | None:
    latest = session.latest()
    if own and latest and latest.key in SHARED_MODES:
        return next((m for m in MODES if m.key not in SHARED_MODES and session.saved(m.key)), None)
    return latest
