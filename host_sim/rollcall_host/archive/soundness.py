"""Notices a score or a standing that has changed in the file, which SQLite's own check can't.

It is quick enough for every command, however large the archive. SQLite's check, which finds damage
to a game's id, record, player or date, is not. Beyond 3 MB, only the commands that take games in or
write them out run that.
"""

import sqlite3
from collections.abc import Iterable

from rollcall.play import BY_KEY
from rollcall.sheet.lines import RULE_KEYS

from .model import ASSISTED, COUNTED, GIVEN_UP, REPEAT, REPLAY
from .schema import Damaged


def _one_of(column: str, words: Iterable[str]) -> str:
    return "(" + " OR ".join(f"{column} IS '{word}'" for word in words) + ")"


def check(db: sqlite3.Connection) -> None:
    """Raise Damaged, unless each total agrees with its copy and lines, and each word is known."""
    lines = [name for _, name, *_ in db.execute("PRAGMA table_info(sheets)") if name != "number"]
    added = " + ".join(f"coalesce({line}, 0)" for line in lines)
    faults = f"""
        SELECT 1 FROM games AS copy INDEXED BY totals
        LEFT JOIN games NOT INDEXED ON games.number = copy.number
        LEFT JOIN sheets ON sheets.number = copy.number
        WHERE games.total IS NOT copy.total
        OR sheets.number IS NOT NULL AND games.total IS NOT {added}
        OR games.standing IS NOT games.logged AND games.standing IS NOT '{REPEAT}'
        OR NOT {_one_of("games.logged", (COUNTED, ASSISTED, REPLAY, GIVEN_UP))}
        OR NOT {_one_of("games.mode", BY_KEY)} OR NOT {_one_of("games.rules", RULE_KEYS)}
        UNION ALL
        SELECT 1 FROM seats AS copy INDEXED BY results
        LEFT JOIN seats NOT INDEXED ON seats.rowid = copy.rowid
        WHERE (seats.id, seats.total, seats.won) IS NOT (copy.id, copy.total, copy.won)"""
    if db.execute(faults).fetchone():
        raise Damaged
