"""rollcall.history.figures.counts_of() in SQL, for speed. A test holds the two alike."""

import sqlite3

from rollcall.history.figures import add_cards, add_rivals, practice_under
from rollcall.history.records import COUNTED, bare
from rollcall.sheet.table import MOST_SEATS
from rollcall.together.rivals import WITH_RIVALS

from .model import SEVERAL, modes_of

# A signed record has only digits, commas and colons between its "P1" and the game's own "C1".
CARDS_OPTIONS = "substr(record, instr(record, 'C1') + 3, 6)"
# The games that were taken from a player, and have not been given back.
MOVED = """number IN (SELECT number FROM moved CROSS JOIN games USING (number)
                      WHERE moved.player = ?1 AND games.player != ?1
                      AND number NOT IN (SELECT number FROM seats WHERE player = ?1))"""


def counts(db: sqlite3.Connection, player: str, ever: bool = False) -> dict[str, list[int]]:
    """`ever` adds the games moved away from the player. Each that has seats counts as won."""
    found: dict[str, list[int]] = {}
    for whose in ("player = ?1", f"{MOVED} AND +player != '{SEVERAL}'")[: 1 + ever]:
        counted = f"FROM games WHERE {whose} AND standing = '{COUNTED}'"
        query = f"SELECT rules, count(*), sum(total), max(total) {counted} AND mode = 'practice'"
        for rules, games, points, best in db.execute(f"{query} GROUP BY rules", [player]):
            had = found.get(practice_under(rules), [0, 0, 0])
            found[practice_under(rules)] = [had[0] + games, had[1] + points, max(had[2], best)]
        query = f"SELECT mode, {CARDS_OPTIONS}, count(*), sum(total > 0), max(total) {counted}"
        for row in db.execute(f"{query} AND {modes_of('cards')} GROUP BY 1, 2", [player]):
            add_cards(found, *row)
    query = """SELECT count(*), total(won) FROM seats WHERE player = ?1
               AND number IN (SELECT number FROM seats WHERE seat)"""
    games, wins = db.execute(query, [player]).fetchone()
    query = f"SELECT count(*) FROM seats WHERE seat = 1 AND {MOVED}"
    (moved,) = db.execute(query, [player]).fetchone() if ever else (0,)
    if games + moved:
        found["wins"] = [games + moved, int(wins) + moved]
    return found | ladder(db, player, ever)


def ladder(db: sqlite3.Connection, player: str, ever: bool = False) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    with_rivals = f"instr(record, '{WITH_RIVALS}')"
    query = f"""SELECT number, record, seat FROM seats CROSS JOIN games USING (number)
                WHERE seats.player = ? AND {with_rivals}"""
    for number, record, seat in db.execute(query, [player]).fetchall():
        rows = db.execute("SELECT total FROM seats WHERE number = ? ORDER BY seat", [number])
        add_rivals(found, bare(record), [total for (total,) in rows], seat)
    query = f"SELECT record FROM games WHERE {MOVED} AND {with_rivals}"
    for (record,) in db.execute(query, [player]) if ever else ():
        add_rivals(found, bare(record), [0] * MOST_SEATS, 0)
    return found
