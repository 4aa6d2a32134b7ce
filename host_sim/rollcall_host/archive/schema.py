"""The archive's tables, and the check that a file is an archive that this release can use."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError

FILE_NAME = "archive.sqlite"
VERSION = 4
_APPLICATION_ID = int.from_bytes(b"RoCa")

# `games` holds what every kind of game has. What only one kind has goes in a table of its own.
# These are format 1's. A new archive is made as an old one is brought up to date, so they agree.
_TABLES = """
CREATE TABLE games (
    number   INTEGER PRIMARY KEY,  -- in the order first seen
    player   TEXT NOT NULL,
    device   TEXT NOT NULL,
    serial   INTEGER NOT NULL,
    record   TEXT NOT NULL,
    total    INTEGER NOT NULL,
    played   TEXT,                 -- NULL if the handheld did not know the date
    seen     TEXT NOT NULL,        -- the date it was archived, which orders games without one
    imported INTEGER NOT NULL,     -- 1 from an export, 0 from a log
    mode     TEXT NOT NULL,
    daily    TEXT,                 -- the date of a Daily
    logged   TEXT NOT NULL,        -- the standing that its record gives it
    standing TEXT NOT NULL,        -- the same, or 'repeat'
    UNIQUE (device, serial, record)
);
CREATE INDEX games_in_order ON games (player, coalesce(played, seen));
CREATE INDEX dailies ON games (player, daily) WHERE daily IS NOT NULL;
CREATE TABLE sheets (
    number INTEGER PRIMARY KEY REFERENCES games,
    ones INTEGER, twos INTEGER, threes INTEGER, fours INTEGER, fives INTEGER, sixes INTEGER,
    three_kind INTEGER, four_kind INTEGER, full_house INTEGER, small_run INTEGER,
    large_run INTEGER, roll_call INTEGER, chance INTEGER,
    bonus INTEGER NOT NULL, extras INTEGER NOT NULL
);
CREATE TABLE reviews (             -- a cache, safe to empty
    number INTEGER PRIMARY KEY REFERENCES games,
    coach  TEXT NOT NULL,          -- the release that worked it out
    lost   INTEGER NOT NULL        -- points lost by choices
);
CREATE TABLE set_aside (
    player   TEXT NOT NULL,
    device   TEXT NOT NULL,
    serial   INTEGER NOT NULL,
    record   TEXT NOT NULL,
    total    INTEGER NOT NULL,
    played   TEXT,
    seen     TEXT NOT NULL,
    imported INTEGER NOT NULL,
    reason   TEXT NOT NULL,
    judge    TEXT NOT NULL,        -- the release that refused it. Another one tries again
    UNIQUE (device, serial, record, total)
);
CREATE TABLE logs (
    device  TEXT PRIMARY KEY,
    through INTEGER NOT NULL       -- the serial up to which its log has been read
)
"""
# `record` stays as it was logged, signed or not. A game that has seats has '' for its `player`.
_FORMAT_2 = """
ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT 'rollcall';
ALTER TABLE sheets ADD COLUMN pair INTEGER;
ALTER TABLE sheets ADD COLUMN two_pairs INTEGER;
CREATE TABLE seats (
    number INTEGER NOT NULL REFERENCES games,
    seat   INTEGER NOT NULL,       -- from 0, in the order of play
    id     INTEGER NOT NULL,       -- the player's, on the game's device
    player TEXT,                   -- NULL for a guest
    total  INTEGER NOT NULL,
    won    INTEGER NOT NULL,
    PRIMARY KEY (number, seat)
);
CREATE INDEX seats_by_player ON seats (player);
CREATE TABLE members (             -- the players of each device
    device TEXT NOT NULL,
    id     INTEGER NOT NULL,
    player TEXT NOT NULL,          -- who that is in the archive
    name   TEXT NOT NULL,          -- the newest name that the device gave them, or ''
    serial INTEGER NOT NULL,       -- where its log stood then
    PRIMARY KEY (device, id)
)
"""
# These indexes speed nothing up. They are second copies, by which a changed figure is noticed.
_FORMAT_3 = """
CREATE INDEX totals ON games (number, total);
CREATE INDEX results ON seats (number, seat, id, total, won);
CREATE INDEX losses ON reviews (number, lost)
"""
# `people` takes the place of `members`, which upgrading.py then drops.
_FORMAT_4 = """
CREATE TABLE people (              -- one row
    state    TEXT NOT NULL,        -- JSON, as in a backup: see rollcall.history.people_stored
    checksum INTEGER NOT NULL      -- its CRC-32
);
CREATE TABLE moved (               -- who each game has been taken from
    player TEXT NOT NULL,
    number INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (player, number)
);
CREATE INDEX dailies_by_date ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX tallies ON games (player, standing, mode, rules, total);
CREATE INDEX links ON games (number) WHERE serial = 0
"""


class Damaged(Exception):
    """opening.py explains it."""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Hold the write lock, and commit all or nothing. An inner one joins the outer."""
    if db.in_transaction:
        yield
        return
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def create_format_1(db: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")


def add_tables(db: sqlite3.Connection) -> None:
    """Those of each later format. Call inside a transaction."""
    for version, statements in ((2, _FORMAT_2), (3, _FORMAT_3), (4, _FORMAT_4)):
        if _version(db) < version:
            for statement in statements.split(";"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def check(db: sqlite3.Connection, path: Path) -> None:
    """Refuse, and leave alone, a file that is not ours or was cut short."""
    # SQLite takes a file of one byte for empty, and fills a part of a page with zeros.
    pages, page = (db.execute(f"PRAGMA page_{it}").fetchone()[0] for it in ("count", "size"))
    if not pages or path.stat().st_size < pages * page:
        raise Damaged
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise UserError(f"{path} is not a Roll Call archive. Move it, or use another --data-dir")
    if (version := _version(db)) > VERSION:
        raise UserError(
            f"{path} is in archive format {version}, and this rollcall reads up to {VERSION}."
            " Install a newer rollcall"
        )


def is_current(db: sqlite3.Connection) -> bool:
    return _version(db) == VERSION


def check_contents(db: sqlite3.Connection) -> None:
    """The indexes hold a second copy of each game's id, record, player, date and score."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damaged


def damaged(path: Path) -> UserError:
    return UserError(
        f"{path} is damaged, and was left as it is. Move it away to start a new archive, then"
        " import your last backup, or your export with --as me, and pull again"
    )
