"""Looks up games and players."""

import datetime
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any

from rollcall.together import PARTY

from .. import clock
from ..errors import UserError
from .misdated import WHEN
from .model import COUNTED, GIVEN_UP, SEVERAL, Game, Seat, modes_of

OLDEST_FIRST = f"{WHEN}, games.number"
NEWEST_FIRST = f"{WHEN} DESC, games.number DESC"

_GAMES = f"SELECT {', '.join(Game._fields[:-1])} FROM games"
_SEATED = "SELECT number FROM seats WHERE player = ?1"


def _games(db: sqlite3.Connection, rows: Iterable[Any]) -> Iterator[Game]:
    query = "SELECT player, total, won FROM seats WHERE number = ? ORDER BY seat"
    for row in rows:
        game = Game(*row)
        if game.player == SEVERAL:
            game = game.seated([Seat(*seat) for seat in db.execute(query, [game.number])])
        yield game


def players(db: sqlite3.Connection) -> list[str]:
    """Those who have a game."""
    found = [db.execute(f"SELECT DISTINCT player FROM {table}") for table in ("games", "seats")]
    return sorted({name for rows in found for (name,) in rows if name})


def latest(db: sqlite3.Connection, player: str, most: int | None) -> list[Game]:
    """Newest first."""
    # The index knows only the dates as told. Misdated games can only move down from there.
    likely = """SELECT number FROM games WHERE player = ?1
                ORDER BY coalesce(played, seen) DESC, number DESC
                LIMIT ?2 + (SELECT count(*) FROM misdated)"""
    which = "player = ?1" if most is None else f"number IN ({likely})"
    query = f"{_GAMES} WHERE {which} OR number IN ({_SEATED}) ORDER BY {NEWEST_FIRST} LIMIT ?2"
    return list(_games(db, db.execute(query, [player, -1 if most is None else most])))


def coachable(db: sqlite3.Connection, player: str, most: int) -> tuple[list[Game], int]:
    """The latest games whose every move the coach can judge, newest first; and how many exist."""
    which = f"""player = ?1 AND {modes_of("sheet")}
                OR number IN ({_SEATED}) AND mode = '{PARTY}'"""
    rows = db.execute(f"{_GAMES} WHERE {which} ORDER BY {NEWEST_FIRST} LIMIT ?2", [player, most])
    (total,) = db.execute(f"SELECT count(*) FROM games WHERE {which}", [player]).fetchone()
    return list(_games(db, rows)), total


def numbered(db: sqlite3.Connection, number: int) -> Game:
    row = db.execute(f"{_GAMES} WHERE number = ?", [number]).fetchone()
    if not row:
        raise UserError(f"there is no game {number}. `rollcall scores --all` lists the numbers")
    return next(_games(db, [row]))


def tomorrow() -> str:
    """The latest date that has come anywhere on Earth, as far as the PC knows."""
    today = clock.known_today()
    return str(today + datetime.timedelta(1) if today else datetime.date.max)


def latest_counted_daily(db: sqlite3.Connection, player: str) -> str | None:
    query = f"""SELECT daily FROM games WHERE player = ? AND daily IS NOT NULL AND +standing = ?
                ORDER BY daily > ?, {WHEN} DESC, daily LIMIT 1"""
    row = db.execute(query, [player, COUNTED, tomorrow()]).fetchone()
    return row[0] if row else None


def daily(db: sqlite3.Connection, player: str, date: str | None) -> Game:
    """The attempt that stands for a date, or else a replay of it. With no date, the latest.

    A date that has not come yet, anywhere on Earth, was set by mistake and is the last resort.
    """
    row = db.execute(
        f"""{_GAMES} WHERE player = ?1 AND daily IS NOT NULL AND (?2 IS NULL OR daily = ?2)
            ORDER BY standing IN (?3, ?4) DESC, daily > ?5, {WHEN} DESC, daily, number
            LIMIT 1""",
        [player, date, COUNTED, GIVEN_UP, tomorrow()],
    ).fetchone()
    if not row:
        which = f"no Daily of {date}" if date else "no Daily"
        raise UserError(f"the archive has {which} for {player}. Is it still to be pulled?")
    return Game(*row)


def set_aside(db: sqlite3.Connection, player: str) -> list[tuple[str, str]]:
    """The id of each game that could not be verified, and the reason."""
    query = "SELECT 'rc-' || device || '-' || serial, reason FROM set_aside WHERE player = ?"
    return db.execute(query + " ORDER BY rowid", [player]).fetchall()
