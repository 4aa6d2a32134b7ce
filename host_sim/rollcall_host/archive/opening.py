"""Opens the archive, and takes in the games that were played on this PC."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from rollcall.history.text import count
from rollcall.play.session import Session
from rollcall.store import Store

from .. import clock
from ..errors import UserError
from ..saves import open_saves, read_saves, remedy
from . import misdated, schema, soundness, upgrading
from .keeper import Archive, changing
from .own_saves import session_of, take_saves

_LOCK_WAIT = 60  # seconds to wait for another rollcall to finish writing
_ALWAYS_CHECKED = 3_000_000  # bytes: about 10,000 games
_LOCK_NAME = "archive.lock"


@contextmanager
def open_archive(data_dir: Path, checked: bool = False) -> Iterator[sqlite3.Connection]:
    """The archive, up to date with the simulator's and text play's games.

    `checked` looks for damage in all of it first, however large it is.
    """
    with (
        explaining(data_dir),
        _connect(data_dir, checked, _LOCK_WAIT) as stored,
        _up_to_date(stored) as db,
    ):
        soundness.check(db)
        try:
            if revived := upgrading.recheck_set_aside(db):
                tell([f"Added {count(revived, 'game')} that an earlier release had set aside."])
            if saves := read_saves(data_dir):
                tell(take_saves(db, saves))
                if advice := remedy(data_dir, saves):
                    tell([advice])
        except (UserError, sqlite3.OperationalError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise
            tell([f"The latest games played on this PC may be missing: {error}"])
        misdated.find(db, clock.known_today())
        if db is not stored:
            db.execute("PRAGMA query_only = ON")  # or a pull would seem to have kept its games
        yield db


@contextmanager
def changing_with_saves(data_dir: Path) -> Iterator[tuple[Archive, Session]]:
    """For a change to both. The saves are locked first, so nothing is done while a game runs."""
    with open_saves(data_dir) as (nvm, file):
        store = Store(nvm, file, os.urandom)
        if advice := remedy(data_dir, store):
            raise UserError(advice)
        with open_archive(data_dir, checked=True) as db:
            take_saves(db, store)
            with changing(db) as archive:
                yield archive, session_of(store)


@contextmanager
def current(
    data_dir: Path, checked: bool = False, wait: int = _LOCK_WAIT
) -> Iterator[sqlite3.Connection]:
    """The archive itself, in this release's format. Use it inside explaining()."""
    with _connect(data_dir, checked, wait) as db:
        upgrading.upgrade(db)
        soundness.check(db)
        yield db


@contextmanager
def _up_to_date(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """The archive in this release's format: a copy in memory, if it is older and read-only."""
    try:
        upgrading.upgrade(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise
    if schema.is_current(db):
        yield db
        return
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        db.backup(copy)
        upgrading.upgrade(copy)
        yield copy


@contextmanager
def explaining(data_dir: Path) -> Iterator[None]:
    """Turns SQLite's errors into a UserError."""
    path = data_dir / schema.FILE_NAME
    try:
        yield
    except schema.Damaged:
        raise schema.damaged(path) from None
    except sqlite3.DatabaseError as error:
        raise _explain(error, path) from None


@contextmanager
def _connect(data_dir: Path, checked: bool, wait: int) -> Iterator[sqlite3.Connection]:
    path = data_dir / schema.FILE_NAME
    if data_dir.is_file():
        raise UserError(f"{data_dir} is a file. --data-dir takes a folder")
    data_dir.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        _create(path)
    if not path.stat().st_size:
        raise schema.Damaged
    with closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as db:
        schema.check(db, path)
        if checked or not schema.is_current(db) or path.stat().st_size <= _ALWAYS_CHECKED:
            schema.check_contents(db)
        yield db


def _create(path: Path) -> None:
    """Unless it exists. It gets its name only once it is whole, so an empty one is damaged."""
    draft = path.with_suffix(".new")
    with filelock.FileLock(path.with_name(_LOCK_NAME), timeout=_LOCK_WAIT):
        if path.exists():
            return
        # SQLite would play the journal of an archive that was moved away into the new one.
        for leftover in (draft, Path(f"{draft}-journal"), Path(f"{path}-journal")):
            leftover.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as db, schema.transaction(db):
            schema.create_format_1(db)
            upgrading.upgrade(db)
        draft.replace(path)


def _explain(error: sqlite3.DatabaseError, path: Path) -> UserError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return schema.damaged(path)
    if code == sqlite3.SQLITE_BUSY:
        return UserError(f"{path} is in use by another program. Close that, and try again")
    return UserError(
        f"can't use {path}: {error}. Check the folder's permissions and the free space"
    )


def tell(notes: list[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)
