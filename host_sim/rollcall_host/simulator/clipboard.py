"""Puts a result on the PC's clipboard, as the text that `rollcall.sharing` writes."""

import sys
from contextlib import suppress

import pygame

from rollcall.play.session import Session
from rollcall.play.sheet_standings import verdict_now
from rollcall.sharing.text import share
from rollcall.sheet.record import Record

from .. import coaching
from ..errors import UserError


def copy_result(site: str, session: Session, record: Record) -> bool:
    """Return whether it worked. Where there is no clipboard, the text goes to the terminal."""
    review = None
    with suppress(UserError):  # a damaged coach leaves out only the grade and the squares
        review = coaching.review(record) if coaching.is_solved(record.game.rules.key) else None
    verdict = verdict_now(session, record)
    try:
        pygame.scrap.put_text("\n".join(share(record, site, review, verdict)))
    except pygame.error as error:
        print(f"rollcall: the result could not be copied: {error}", file=sys.stderr)
        print("\n".join(share(record, site, review, verdict, squares=False)), flush=True)
        return False
    return True
