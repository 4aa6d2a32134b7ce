"""Opens the archive, and takes in the games that were played on this PC."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from rollcall.store import Store

from .. import clock
from ..errors import UserError
from ..saves import read_saves, remedy
from . import figures, intake, logs, members, misdated, schema
from .model import ME
from .naming import roster_of
from .text import count

_LOCK_WAIT = 60  # seconds to wait for another rollcall to finish writing
_ALWAYS_CHECKED = 3_000_000  # bytes: about 10,000 games
_LOCK_NAME = "archive.lock"


@contextmanager
def open_archive(data_dir: Path, checked: bool = False) -> Iterator[sqlite3.Connection]:
    """The archive, up to date with the simulator's and text play's games.

    `checked` looks for damage in all of it first, however large it is.
    """
    with _connect(data_dir, checked) as stored, _up_to_date(stored) as db:
        _check_figures(db, data_dir)
        try:
            if revived := intake.retry_set_aside(db):
                _tell([f"Added {count(revived, 'game')} that an earlier release had set aside."])
            if saves := read_saves(data_dir):
                _take_saves(db, saves)
                if advice := remedy(data_dir, saves):
                    _tell([advice])
        except (UserError, sqlite3.OperationalError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise
            _tell([f"The latest games played on this PC may be missing: {error}"])
        misdated.find(db, clock.known_today())
        if db is not stored:
            db.execute("PRAGMA query_only = ON")  # or a pull would seem to have kept its games
        yield db


@contextmanager
def _up_to_date(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """The archive in this release's format: a copy in memory, if it is older and read-only."""
    try:
        schema.upgrade(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise
    if schema.is_current(db):
        yield db
        return
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        db.backup(copy)
        schema.upgrade(copy)
        yield copy


def archive_saves(data_dir: Path) -> None:
    """Archive the games played on this PC, before their log overwrites them.

    Raises UserError or OSError if it can't. It makes no archive while there is nothing to keep.
    """
    saves = read_saves(data_dir)
    if saves and saves.last:
        with _connect(data_dir, checked=True) as db:
            schema.upgrade(db)
            _check_figures(db, data_dir)
            _take_saves(db, saves)


def _check_figures(db: sqlite3.Connection, data_dir: Path) -> None:
    if not figures.agree(db):
        raise schema.damaged(data_dir / schema.FILE_NAME)


def _take_saves(db: sqlite3.Connection, saves: Store) -> None:
    _take_log(db, saves)
    members.learn(db, saves.device, roster_of(saves).players, saves.last, ME)


def _take_log(db: sqlite3.Connection, saves: Store) -> None:
    # The whole log, since saves that were restored from a backup use old serials again.
    claims = [intake.claim_from(saves.device, entry) for entry in saves.entries(0)]
    new = [claim for claim in claims if not intake.holds(db, claim)]
    after = logs.read_through(db, saves.device)
    if not new and after >= saves.last:
        return
    with schema.transaction(db):
        taken = intake.add(db, ME, new, imported=False)
        have = logs.serials_held(db, saves.device, after)
        logs.set_read_through(db, saves.device, saves.last)
    first = 1 if saves.problem else saves.first  # damage may be why its oldest games are gone
    _tell(logs.gap_notes("The simulator", have, after, first, saves.last))
    _tell(logs.set_aside_notes(taken))


@contextmanager
def _connect(data_dir: Path, checked: bool) -> Iterator[sqlite3.Connection]:
    path = data_dir / schema.FILE_NAME
    if data_dir.is_file():
        raise UserError(f"{data_dir} is a file. --data-dir takes a folder")
    data_dir.mkdir(parents=True, exist_ok=True)
    try:
        if not path.exists():
            _create(path)
        if not path.stat().st_size:
            raise schema.damaged(path)
        with closing(sqlite3.connect(path, timeout=_LOCK_WAIT, isolation_level=None)) as db:
            schema.check(db, path)
            if checked or not schema.is_current(db) or path.stat().st_size <= _ALWAYS_CHECKED:
                schema.check_contents(db, path)
            yield db
    except sqlite3.DatabaseError as error:
        raise _explain(error, path) from None


def _create(path: Path) -> None:
    """Unless it exists. It gets its name only once it is whole, so an empty one is damaged."""
    draft = path.with_suffix(".new")
    with filelock.FileLock(path.with_name(_LOCK_NAME), timeout=_LOCK_WAIT):
        if path.exists():
            return
        # SQLite would play the journal of an archive that was moved away into the new one.
        for leftover in (draft, Path(f"{draft}-journal"), Path(f"{path}-journal")):
            leftover.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            schema.create(db)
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


def _tell(notes: list[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)
