"""Brings an archive up to this release: its format, and the games that another set aside."""

import sqlite3

from rollcall import __version__, calendar
from rollcall.history.exports.claims import claims_of
from rollcall.history.exports.rows import Row
from rollcall.history.giving import Giving
from rollcall.history.outcome import Outcome
from rollcall.history.people import ME, Member
from rollcall.history.records import LINKED, SET_ASIDE
from rollcall.history.taking import note_mistaken, take_log
from rollcall.play.session import FIRST

from . import schema
from .keeper import Archive, changing
from .model import SEVERAL


def upgrade(db: sqlite3.Connection) -> None:
    """Of one that has passed schema.check(). It is done wholly or not at all."""
    if not schema.is_current(db):
        with schema.transaction(db):
            if not schema.is_current(db):  # another rollcall may have got there first
                schema.add_tables(db)
                with changing(db) as archive:
                    _people_from_members(archive)
                db.execute("DROP TABLE members")


def _people_from_members(archive: Archive) -> None:
    """Format 3 knew a person by name alone. Everyone stays who they were."""
    db, people = archive.db, archive.people
    for device, id, player, name, serial in db.execute("SELECT * FROM members"):
        people.members[device, id] = Member(device, id, player, people.clean(name), serial)
    query = f"""SELECT device, player FROM games WHERE serial != {LINKED} AND player != '{SEVERAL}'
                AND (record NOT GLOB 'P1:*' OR record GLOB 'P1:{FIRST}:*')
                UNION SELECT device, seats.player FROM seats JOIN games USING (number)
                WHERE id = {FIRST}"""
    pulled = [device for (device,) in db.execute("SELECT device FROM logs")]
    firsts = sorted(db.execute(query), key=lambda row: row[1] != ME)
    for device, player in firsts + [(device, ME) for device in pulled]:
        people.members.setdefault((device, FIRST), Member(device, FIRST, player))
    people.homes = {it.device for it in people.of(ME) if it.id == FIRST}
    for (player,) in db.execute("SELECT DISTINCT player FROM games WHERE imported").fetchall():
        given = [people.key(it.name) for it in people.at_home(player)]
        people.person(player).named = people.is_real(player) and people.key(player) not in given
    for device in pulled:
        note_mistaken(archive, device)
    archive.dailies_changed = True


def recheck_set_aside(db: sqlite3.Connection) -> int:
    """Check the games that another release set aside. Return how many this one accepts."""
    stale = "FROM set_aside WHERE judge != ?"
    if not db.execute(f"SELECT 1 {stale}", [__version__]).fetchone():
        return 0
    with changing(db) as archive:
        columns = "player, seen, imported, device, serial, played, total, record"
        batches: dict[tuple[str, str, bool, str], list[Row]] = {}
        for *batch, serial, played, total, record in db.execute(
            f"SELECT {columns} {stale} ORDER BY rowid", [__version__]
        ):
            cells = [f"rc-{batch[3]}-{serial}", played or "", str(total), record, "", SET_ASIDE]
            batches.setdefault(tuple(batch), []).append(Row("", [*cells, "", ""]))
        (before,) = db.execute("SELECT count(*) FROM games").fetchone()
        for (player, archive.seen, imported, device), rows in batches.items():
            claims = claims_of(rows, calendar.day_number((calendar.LAST_YEAR, 1, 1)))[0]
            gone = [(it.device, it.serial, it.record, it.total) for it in claims]
            query = "DELETE FROM set_aside WHERE (device, serial, record, total) = (?, ?, ?, ?)"
            db.executemany(query, gone)
            if imported:
                Giving(archive, archive.people.now(player), False, Outcome()).give(claims)
            else:
                take_log(archive, device, claims, [], 0)
        db.execute("UPDATE set_aside SET judge = ?", [__version__])
        return int(db.execute("SELECT count(*) FROM games").fetchone()[0] - before)
