"""Puts a result on the PC's clipboard, as the text that `rollcall.sharing` writes."""

import sys
from contextlib import suppress

import pygame

from rollcall.play.session import Session
from rollcall.play.sheet_starting import played_daily
from rollcall.sharing.text import share, streak_of
from rollcall.sheet.record import Record

from .. import coaching
from ..errors import UserError


def _streak(session: Session, record: Record) -> int:
    """The history has everyone's games, but the session knows only its own player's streak."""
    own = played_daily(session, record.date) if record.date else None
    return streak_of(session, record) if own and own.text() == record.text() else 0


def copy_result(site: str, session: Session, record: Record) -> bool:
    """Return whether it worked. Where there is no clipboard, the text goes to the terminal."""
    review = None
    with suppress(UserError):  # a damaged coach leaves out only par and the squares
        review = coaching.review(record) if coaching.is_solved(record.game.rules.key) else None
    streak = _streak(session, record)
    try:
        pygame.scrap.put_text("\n".join(share(record, site, review, streak)))
    except pygame.error as error:
        print(f"rollcall: the result could not be copied: {error}", file=sys.stderr)
        print("\n".join(share(record, site, review, streak, squares=False)), flush=True)
        return False
    return True
