"""A link has no id, so its game may also arrive with one. A player has such a game only once."""

import sqlite3

from rollcall.sharing.logged import LINKED

from .model import bare
from .repeats import mark_repeats

_IDENTITY = "device, serial, record, played, imported"


def merge_twins(db: sqlite3.Connection) -> list[int]:
    """The first seen of each pair stays, with the id. Return the numbers of those that went."""
    query = "SELECT player, record, number FROM games WHERE serial = ?"
    linked = {(player, text): number for player, text, number in db.execute(query, [LINKED])}
    if not linked:
        return []
    pairs = []
    query = "SELECT player, record, number FROM games WHERE serial != ? ORDER BY number"
    for player, text, number in db.execute(query, [LINKED]).fetchall():
        if twin := linked.pop((player, bare(text)), None):
            pairs.append((number, twin))
    for named, twin in pairs:
        identity = db.execute(f"SELECT {_IDENTITY} FROM games WHERE number = ?", [named]).fetchone()
        for table in ("sheets", "reviews", "games"):
            db.execute(f"DELETE FROM {table} WHERE number = ?", [max(named, twin)])
        change = f"UPDATE games SET ({_IDENTITY}) = (?, ?, ?, ?, ?) WHERE number = ?"
        db.execute(change, [*identity, min(named, twin)])
    if pairs:
        mark_repeats(db)
    return [max(pair) for pair in pairs]
