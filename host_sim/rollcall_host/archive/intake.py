"""The one way that games enter the archive: once each, verified, or else set aside."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rollcall import __version__, calendar
from rollcall.play.players_logged import SIGNED
from rollcall.protocol import LoggedGame
from rollcall.sharing.logged import people_in

from .. import clock
from .model import SEVERAL, Claim, Rejected, Verified
from .repeats import mark_repeats
from .schema import transaction
from .seating import Seating
from .twins import merge_twins
from .verify import verify

_SAME_GAME = "device = ? AND serial = ? AND record = ?"
_SHEET_COLUMNS = 17


@dataclass
class Intake:
    added: int = 0
    known: int = 0
    rejected: dict[Claim, Rejected] = field(default_factory=dict)


def claim_from(device: str, entry: LoggedGame) -> Claim:
    played = calendar.iso(calendar.from_day_number(entry.day)) if entry.day else None
    return Claim(device, entry.serial, entry.record, entry.total, played)


def owner(db: sqlite3.Connection, claim: Claim) -> str | None:
    """Whose game this is, if the archive has it with this score. SEVERAL is a false value."""
    query = f"SELECT player FROM games WHERE {_SAME_GAME} AND total = ?"
    row = db.execute(query, claim[:4]).fetchone()
    return row[0] if row else None


def holds(db: sqlite3.Connection, claim: Claim) -> bool:
    """Whether the game is safe here, verified or set aside."""
    query = f"SELECT 1 FROM set_aside WHERE {_SAME_GAME} AND total = ?"
    return owner(db, claim) is not None or bool(db.execute(query, claim[:4]).fetchone())


def add(
    db: sqlite3.Connection,
    player: str,
    claims: Sequence[Claim],
    *,
    imported: bool,
    seen: str | None = None,
    own: Mapping[Claim, int] | None = None,
) -> Intake:
    """Take in whichever of the claims are new, in order.

    `player` owns the log or made the export. A signed game goes to those whom it names: see
    Seating, also for `own`.
    """
    intake = Intake()
    if not claims:
        return intake
    with transaction(db):
        seen = seen or _today(db, claims)
        new: dict[tuple[str, int, str, int], Claim] = {}
        for claim in claims:
            if owner(db, claim) is None:
                new.setdefault(claim[:4], claim)
        sound: list[tuple[Claim, Verified]] = []
        for claim, found in zip(new.values(), verify(list(new.values())), strict=True):
            if isinstance(found, Rejected):
                intake.rejected[claim] = found
            else:
                sound.append((claim, found))
        before = last_number(db)
        _store(
            db, player, sound, (seen, imported), Seating(db, player, claims, imported, own or {})
        )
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
        mark_repeats(db, before)
        twins = sum(number > before for number in merge_twins(db))
    intake.added, intake.known = len(sound) - twins, len(claims) - len(new) + twins
    return intake


def _store(
    db: sqlite3.Connection,
    player: str,
    sound: list[tuple[Claim, Verified]],
    arrival: tuple[str, bool],
    seating: Seating,
) -> None:
    seating.meet([claim for claim, _ in sound if claim.record.startswith(SIGNED)])
    games, sheets, seats = [], [], []
    for number, (claim, found) in enumerate(sound, last_number(db) + 1):
        mode, daily, standing, _, sheet, rules, results = found
        whose: str | None = player
        if results:
            whose = SEVERAL
            for seat, person in enumerate(people_in(claim.record, len(results))):
                seats.append(
                    (number, seat, person.id, seating.player(claim, person), *results[seat])
                )
        elif claim.record.startswith(SIGNED):
            whose = seating.player(claim, people_in(claim.record)[0])
        told = (number, whose, *claim[:4], daily or claim.played, *arrival)
        games.append((*told, mode, daily, standing, standing, rules))
        if sheet:
            sheets.append((number, *sheet, *[None] * (_SHEET_COLUMNS - len(sheet))))
    _insert(db, "games", games)
    _insert(db, "sheets", sheets)
    _insert(db, "seats", seats)


def last_number(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(number), 0) FROM games").fetchone()[0])


def added_since(db: sqlite3.Connection, number: int) -> dict[str, int]:
    """How many of the games after this one each player has. Those with seats are SEVERAL's."""
    query = "SELECT player, count(*) FROM games WHERE number > ? GROUP BY +player"
    return dict(db.execute(query, [number]))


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
