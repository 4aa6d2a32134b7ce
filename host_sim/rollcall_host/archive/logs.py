"""Remembers how far each device's log has been read, and tells what a reading turned up."""

import sqlite3

from rollcall.history.pull import haul
from rollcall.history.pull.haul import game_from as game_from
from rollcall.history.pull.haul import set_aside_notes as set_aside_notes

PLACE = "this archive"


def read_through(db: sqlite3.Connection, device: str) -> int:
    row = db.execute("SELECT through FROM logs WHERE device = ?", [device]).fetchone()
    return row[0] if row else 0


def set_read_through(db: sqlite3.Connection, device: str, serial: int) -> None:
    db.execute("INSERT OR REPLACE INTO logs VALUES (?, ?)", [device, serial])


def serials_held(db: sqlite3.Connection, device: str, after: int) -> set[int]:
    where = "WHERE device = ?1 AND serial > ?2"
    query = f"SELECT serial FROM games {where} UNION SELECT serial FROM set_aside {where}"
    return {serial for (serial,) in db.execute(query, [device, after])}


def gap_notes(log: str, have: set[int], after: int, first: int, last: int) -> list[str]:
    return haul.gap_notes(log, PLACE, have, after, first, last)


def namesake_notes(notes: list[str]) -> list[str]:
    return [f"{note} If they are one, see `rollcall players join`." for note in notes]
