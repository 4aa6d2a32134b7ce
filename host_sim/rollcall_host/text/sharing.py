"""A game's result as lines to paste. They are without the squares, which are no use by ear."""

from rollcall.coach.review import Review
from rollcall.play.session import Session
from rollcall.play.sheet_standings import verdict_now
from rollcall.play.sheet_starting import played_daily
from rollcall.sharing.text import share
from rollcall.sheet.record import Record

from .. import coaching
from ..errors import UserError
from ..site_address import site_address
from .history import own_games
from .looking_back import game_named


def named(session: Session, name: str) -> str:
    """A game as `review` names it, or the latest of a mode. With no name, the latest Daily."""
    mode = name.casefold()
    if mode not in ("", "daily", "practice"):
        return reviewed(session, game_named(session, name, "share"))
    if mode != "practice":
        today = session.today()
        todays = played_daily(session, today) if today else None
        if todays and not todays.replay:
            return reviewed(session, todays)
        for played in own_games(session, start="S1D"):
            if not played.record.replay:
                latest = reviewed(session, played.record)
                return f"You have not finished today's Daily. Your latest:\n{latest}"
    for played in own_games(session, "sheet") if mode != "daily" else ():
        if not played.record.date:
            return reviewed(session, played.record)
    wanted = {"daily": "Daily", "practice": "Practice game"}.get(mode, "Daily or a Practice game")
    return f"There is nothing to share until you have finished a {wanted}."


def reviewed(session: Session, record: Record) -> str:
    """With the verdict, unless that would mean waiting while its rules are solved."""
    try:
        review = coaching.review(record) if coaching.is_solved(record.game.rules.key) else None
    except UserError as error:
        return f"There is no verdict: {error}.\n{lines(session, record, None)}"
    return lines(session, record, review)


def lines(session: Session, record: Record, review: Review | None) -> str:
    verdict = verdict_now(session, record)
    return "\n".join(share(record, site_address(), review, verdict, squares=False))
