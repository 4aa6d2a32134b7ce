"""rollcall.history.figures.counts_of() in SQL, for speed. A test holds the two alike."""

import sqlite3

from rollcall.history.figures import add_cards, practice_under
from rollcall.history.records import COUNTED

from .model import SEVERAL, modes_of

# A signed record has only digits, commas and colons between its "P1" and the game's own "C1".
CARDS_OPTIONS = "substr(record, instr(record, 'C1') + 3, 6)"
_MOVED = "number IN (SELECT number FROM moved WHERE player = ?1)"


def counts(db: sqlite3.Connection, player: str, ever: bool = False) -> dict[str, list[int]]:
    """`ever` takes in the games that have been moved from the player, each seated one as won."""
    found: dict[str, list[int]] = {}
    alone = f"(player = ?1 OR {_MOVED} AND player != '{SEVERAL}')" if ever else "player = ?1"
    query = f"""SELECT mode, CASE WHEN {modes_of("cards")} THEN {CARDS_OPTIONS} ELSE rules END,
                count(*), sum(total), sum(total > 0), max(total) FROM games
                WHERE {alone} AND logged = '{COUNTED}' AND mode != 'daily' GROUP BY 1, 2"""
    for mode, kind, games, points, wins, best in db.execute(query, [player]):
        if mode == "practice":
            found[practice_under(kind)] = [games, points, best]
        else:
            add_cards(found, mode, kind, games, wins, best)
    query = """SELECT count(*), total(won) FROM seats WHERE player = ?1
               AND number IN (SELECT number FROM seats WHERE seat)"""
    games, wins = db.execute(query, [player]).fetchone()
    query = f"SELECT count(*) FROM seats WHERE seat = 1 AND {_MOVED}"
    (moved,) = db.execute(query, [player]).fetchone() if ever else (0,)
    if games + moved:
        found["wins"] = [games + moved, int(wins) + moved]
    return found
