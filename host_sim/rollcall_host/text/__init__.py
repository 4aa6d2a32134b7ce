"""Text play: plain lines, with nothing that a screen reader trips on. Each game has a module."""

from importlib import import_module
from importlib.util import find_spec

from rollcall.added.saves import left_unfinished
from rollcall.play import BY_KEY, MODES
from rollcall.play.players import Roster
from rollcall.play.session import FIRST, Session

from ..choosing import SHARED_MODES, Declined, Wish, arrange
from ..errors import UserError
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
        mode = going.mode or _latest(session, going.own)
        name = _module_of(mode or MODES[0].key)
        if not find_spec(name):
            raise UserError(f"{mode} has no text play: that needs the module {name}")
        game = import_module(name)
        try:
            conversation = game.TextPlay(session, terminal, going.started)
            conversation.opened = going.record
            conversation.play(mode)
        except Switch as switch:
            going = switch
        else:
            return


def _module_of(key: str) -> str:
    """The one that is named after the mode, or else after its game."""
    own = f"{__package__}.{key}"
    return own if find_spec(own) or key not in BY_KEY else f"{__package__}.{BY_KEY[key].game}"


def _latest(session: Session, own: bool) -> str | None:
    if (added := left_unfinished(session)) and find_spec(_module_of(added)):
        return added
    latest = session.latest()
    if own and latest and latest.key in SHARED_MODES:
        return next((it for it in BY_KEY if it not in SHARED_MODES and session.saved(it)), None)
    return latest.key if latest else None
