"""The one way that games enter the archive: once each, verified, or else set aside."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field

from rollcall import __version__, calendar
from rollcall.protocol import LoggedGame

from .. import clock
from .model import COUNTED, GIVEN_UP, ME, REPEAT, Claim, Rejected
from .schema import transaction
from .verify import verify

_SAME_GAME = "device = ? AND serial = ? AND record = ?"


@dataclass
class Intake:
    added: int = 0
    known: int = 0
    rejected: dict[Claim, Rejected] = field(default_factory=dict)


def claim_from(device: str, entry: LoggedGame) -> Claim:
    played = calendar.iso(calendar.from_day_number(entry.day)) if entry.day else None
    return Claim(device, entry.serial, entry.record, entry.total, played)


def owner(db: sqlite3.Connection, claim: Claim) -> str | None:
    """Whose game this is, if the archive has it with this score."""
    query = f"SELECT player FROM games WHERE {_SAME_GAME} AND total = ?"
    row = db.execute(query, claim[:4]).fetchone()
    return row[0] if row else None


def holds(db: sqlite3.Connection, claim: Claim) -> bool:
    """Whether the game is safe here, verified or set aside."""
    query = f"SELECT 1 FROM set_aside WHERE {_SAME_GAME} AND total = ?"
    return bool(owner(db, claim) or db.execute(query, claim[:4]).fetchone())


def add(
    db: sqlite3.Connection,
    player: str,
    claims: Sequence[Claim],
    *,
    imported: bool,
    seen: str | None = None,
) -> Intake:
    """Take in whichever of the claims are new, in order."""
    intake = Intake()
    if not claims:
        return intake
    with transaction(db):
        seen = seen or _today(db, claims)
        new: dict[tuple[str, int, str, int], Claim] = {}
        for claim in claims:
            if not owner(db, claim):
                new.setdefault(claim[:4], claim)
        number = db.execute("SELECT coalesce(max(number), 0) FROM games").fetchone()[0]
        games, sheets = [], []
        for claim, found in zip(new.values(), verify(list(new.values())), strict=True):
            if isinstance(found, Rejected):
                intake.rejected[claim] = found
                continue
            number += 1
            mode, daily, standing, _, sheet = found
            told = (number, player, *claim[:4], daily or claim.played, seen, imported)
            games.append((*told, mode, daily, standing, standing))
            if sheet:
                sheets.append((number, *sheet))
        _insert(db, "games", games)
        _insert(db, "sheets", sheets)
        db.executemany(
            "INSERT OR IGNORE INTO set_aside VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (player, *claim, seen, imported, why.reason, __version__)
                for claim, why in intake.rejected.items()
            ],
        )
        db.execute(  # a game that has arrived whole no longer needs its faulty copy
            "DELETE FROM set_aside AS aside WHERE EXISTS (SELECT 1 FROM games"
            " WHERE device = aside.device AND serial = aside.serial AND record = aside.record)"
        )
        _mark_repeats(db, "number > ?", number - len(games))
    intake.added, intake.known = len(games), len(claims) - len(new)
    return intake


def reassign(db: sqlite3.Connection, player: str, claims: Sequence[Claim]) -> int:
    """Give these games to `player`, except those pulled as one's own. Return how many moved.

    Games that were pulled from the same handheld under the old name go with them.
    """
    others = f"player != ? AND (imported OR player != '{ME}')"
    moved = 0
    with transaction(db):
        owners = {(claim.device, owner(db, claim)) for claim in claims}
        for table in ("set_aside", "games"):
            change = f"UPDATE {table} SET player = ? WHERE {others} AND "
            named = [(player, player, *claim[:3]) for claim in claims]
            pulled = [(player, player, *pair) for pair in owners]
            moved += db.executemany(change + _SAME_GAME, named).rowcount
            query = change + "device = ? AND player = ? AND NOT imported"
            moved += db.executemany(query, pulled).rowcount
        if moved:
            _mark_repeats(db, "TRUE")
    return moved


def correct_dates(db: sqlite3.Connection, claims: Sequence[Claim]) -> int:
    """Give these dates to games that were imported with others. Return how many changed."""
    query = """UPDATE games SET played = ?5 WHERE device = ?1 AND serial = ?2 AND record = ?3
               AND total = ?4 AND imported AND daily IS NULL AND played IS NOT ?5"""
    return max(0, db.executemany(query, claims).rowcount)


def retry_set_aside(db: sqlite3.Connection) -> int:
    """Try again what another release set aside. Return how many games that added."""
    stale = "FROM set_aside WHERE judge != ?"
    if not db.execute(f"SELECT 1 {stale}", [__version__]).fetchone():
        return 0
    with transaction(db):
        columns = "player, seen, imported, device, serial, record, total, played"
        rows = db.execute(f"SELECT {columns} {stale} ORDER BY rowid", [__version__]).fetchall()
        db.execute(f"DELETE {stale}", [__version__])
        batches: dict[tuple[str, str, bool], list[Claim]] = {}
        for row in rows:
            batches.setdefault(row[:3], []).append(Claim(*row[3:]))
        return sum(
            add(db, player, claims, imported=imported, seen=seen).added
            for (player, seen, imported), claims in batches.items()
        )


def _today(db: sqlite3.Connection, claims: Sequence[Claim]) -> str:
    """If the PC's clock is plainly wrong, the latest date that anything here shows."""
    if today := clock.known_today():
        return str(today)
    (last_seen,) = db.execute("SELECT max(seen) FROM games").fetchone()
    dates = [f"{calendar.FIRST_YEAR}-01-01", last_seen, *(claim.played for claim in claims)]
    return max(str(date) for date in dates if date)


def _insert(db: sqlite3.Connection, table: str, rows: Sequence[tuple[object, ...]]) -> None:
    if rows:
        db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def _mark_repeats(db: sqlite3.Connection, which: str, *values: object) -> None:
    """Of one player's first attempts at a date, made on several devices, the first seen stands."""
    attempt = f"logged IN ('{COUNTED}', '{GIVEN_UP}')"
    db.execute(
        f"""UPDATE games AS game SET standing = CASE WHEN EXISTS (
                SELECT 1 FROM games INDEXED BY dailies WHERE player = game.player
                AND daily = game.daily AND number < game.number AND {attempt}
            ) THEN '{REPEAT}' ELSE logged END
            WHERE {which} AND daily IS NOT NULL AND {attempt}""",
        values,
    )
