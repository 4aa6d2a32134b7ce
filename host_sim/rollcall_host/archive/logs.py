"""Remembers how far each device's log has been read, and tells what a reading turned up."""

import sqlite3

from rollcall.history.game import Game
from rollcall.history.taking import Taken
from rollcall.history.text import count, printable
from rollcall.store.reading import LoggedGame

from .text import shortlist


def game_from(device: str, entry: LoggedGame) -> Game:
    return Game(device, entry.serial, entry.record, entry.total, entry.day)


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
    """Account for the serials above `after`, up to `last`, that are not in `have`."""

    def lacking(serials: range) -> int:
        return len(serials) - sum(serial in serials for serial in have)

    notes = []
    if overwritten := lacking(range(after + 1, first)):
        notes.append(f"{log} overwrote {count(overwritten, 'game')} that this archive never got.")
    if unreadable := lacking(range(max(after + 1, first), last + 1)):
        notes.append(f"{log} could not read {count(unreadable, 'game')} in its own log.")
    return notes


def set_aside_notes(taken: Taken) -> list[str]:
    return shortlist(
        [
            f"Set aside, and not counted: game {game.serial} of the log: {printable(game.fault)}."
            for game in taken.aside
        ]
    )


def namesake_notes(notes: list[str]) -> list[str]:
    return [f"{note} If they are one, see `rollcall players join`." for note in notes]
