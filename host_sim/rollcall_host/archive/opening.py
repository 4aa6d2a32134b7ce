"""Opens the archive, and takes in the games that were played on this PC."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rollcall.store import DAMAGED, FOREIGN, NEWER, Store

from ..errors import UserError
from ..saves import read_saves
from . import intake, logs, schema
from .model import ME
from .text import count

_LOCK_WAIT = 60  # seconds to wait for another rollcall to finish writing
_UNREADABLE = {
    DAMAGED: "are damaged, so games played on this PC may be missing",
    FOREIGN: "hold something else, so games played on this PC may be missing",
    NEWER: "need a newer rollcall, so games played on this PC may be missing",
}


@contextmanager
def open_archive(data_dir: Path) -> Iterator[sqlite3.Connection]:
    """The archive, up to date with the simulator's and text play's games."""
    with _connect(data_dir) as db:
        try:
            if revived := intake.retry_set_aside(db):
                _tell([f"Added {count(revived, 'game')} that an earlier release had set aside."])
            if saves := read_saves(data_dir):
                _take_saves(db, saves)
                if saves.problem in _UNREADABLE:
                    _tell([f"The saves in {data_dir} {_UNREADABLE[saves.problem]}."])
        except (UserError, sqlite3.OperationalError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise
            _tell([f"The latest games played on this PC may be missing: {error}"])
        yield db


def archive_saves(data_dir: Path) -> None:
    """Archive the games played on this PC, before their log overwrites them.

    Raises UserError or OSError if it can't. It makes no archive while there is nothing to keep.
    """
    saves = read_saves(data_dir)
    if saves and saves.last:
        with _connect(data_dir) as db:
            _take_saves(db, saves)


def _take_saves(db: sqlite3.Connection, saves: Store) -> None:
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
    _tell(logs.gap_notes("The simulator", have, after, saves.first, saves.last))
    _tell(logs.set_aside_notes(taken))


@contextmanager
def _connect(data_dir: Path) -> Iterator[sqlite3.Connection]:
    path = data_dir / schema.FILE_NAME
    if data_dir.is_file():
        raise UserError(f"{data_dir} is a file. --data-dir takes a folder")
    data_dir.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=_LOCK_WAIT, isolation_level=None)) as db:
            schema.prepare(db, path)
            yield db
    except sqlite3.DatabaseError as error:
        raise UserError(_describe(error, path)) from None


def _describe(error: sqlite3.DatabaseError, path: Path) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return (
            f"{path} is damaged, and was left as it is. Restore it from a backup, or move it away"
            " and pull again to start a new archive"
        )
    if code == sqlite3.SQLITE_BUSY:
        return f"{path} is in use by another program. Close that, and try again"
    return f"can't use {path}: {error}. Check the folder's permissions and the free space"


def _tell(notes: list[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)
