"""The points lost by choices in each game, worked out by the coach once and then remembered."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from rollcall import __version__
from rollcall.history.text import count
from rollcall.sheet.parsing import parse

from .. import coaching
from ..errors import UserError
from .model import COUNTED, ME, ROLL_CALL, bare
from .queries import OLDEST_FIRST
from .schema import transaction
from .statistics import SHEET_GAMES, Point

AT_ONCE = 2000  # new reviews in one run, which bounds how long a report takes


class Losses(NamedTuple):
    games: list[Point]  # oldest first
    note: str  # why some are missing, or ""


def losses(db: sqlite3.Connection, player: str = ME) -> Losses:
    """For counted games alone under Roll Call's rules. The newest are reviewed first."""
    rows = db.execute(
        f"""SELECT games.number, played, mode, record, lost FROM games
            LEFT JOIN reviews ON reviews.number = games.number AND coach = ?
            WHERE player = ? AND standing = ? AND {SHEET_GAMES} AND rules = ?
            ORDER BY {OLDEST_FIRST}""",
        [__version__, player, COUNTED, ROLL_CALL],
    ).fetchall()
    waiting = [(number, bare(record)) for number, _, _, record, lost in rows if lost is None]
    fresh: dict[int, int] = {}
    note = ""
    if batch := dict(waiting[-AT_ONCE:]):
        try:
            fresh = dict(zip(batch, coaching.points_lost(map(parse, batch.values())), strict=True))
        except UserError as error:
            note = f"{count(len(waiting), 'game')} can't be reviewed: {error}."
        else:
            _remember(db, fresh)
            if left := len(waiting) - len(batch):
                note = (
                    f"Not reviewed yet: {count(left, 'older game')}."
                    f" Each report reviews up to {AT_ONCE:,} more."
                )
    games = [
        Point(played, mode, fresh.get(number, lost))
        for number, played, mode, _, lost in rows
        if lost is not None or number in fresh
    ]
    return Losses(games, note)


def _remember(db: sqlite3.Connection, lost: dict[int, int]) -> None:
    with suppress(sqlite3.OperationalError), transaction(db):  # the archive may be read-only
        rows = [(number, __version__, points) for number, points in lost.items()]
        db.executemany("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)", rows)
