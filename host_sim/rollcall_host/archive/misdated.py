"""Finds games that were played under a date set ahead by mistake, and where they belong.

A game is ahead if its date had not come when it was archived, or has not come yet. It is misdated
once a game with an earlier date is known to have followed it. Its own date is never changed, since
a Daily's date names its table.
"""

import datetime
import sqlite3

_TOLD = "coalesce(played, seen)"

# The date by which a game is put in order, as SQL for any query of `games`.
WHEN = "coalesce((SELECT day FROM misdated WHERE misdated.number = games.number), played, seen)"


def find(db: sqlite3.Connection, today: datetime.date | None) -> None:
    """Fill the table `misdated`, which lasts as long as the connection."""
    now = str(today or datetime.date.max)
    ahead = db.execute(
        f"""SELECT number, player, device, serial, {_TOLD}, min(seen, ?1) FROM games
            WHERE {_TOLD} > min(seen, ?1) ORDER BY serial DESC""",
        [now],
    ).fetchall()
    # For the games archived on one day, the date of the player's next game on any device.
    last = {(row[1], row[5]): row[0] for row in sorted(ahead)}
    query = f"""SELECT {_TOLD} FROM games WHERE player = ? AND {_TOLD} BETWEEN ? AND ?
                AND {_TOLD} <= seen AND +number > ? ORDER BY {_TOLD} LIMIT 1"""
    since = {key: db.execute(query, [*key, now, last[key]]).fetchone() or () for key in last}

    query = f"SELECT number, {_TOLD} FROM games WHERE device = ? AND serial > ? ORDER BY serial"
    days: dict[int, str] = {}
    for number, player, device, serial, told, archived in ahead:
        later = list(since[player, archived])
        if next_in_log := db.execute(query + " LIMIT 1", [device, serial]).fetchone():
            later.append(days.get(*next_in_log))
        if later and min(later) < told:
            days[number] = min(later)
    db.execute("PRAGMA temp_store = MEMORY")
    db.execute("CREATE TEMP TABLE misdated (number INTEGER PRIMARY KEY, day TEXT NOT NULL)")
    db.executemany("INSERT INTO misdated VALUES (?, ?)", days.items())
