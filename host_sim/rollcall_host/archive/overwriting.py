"""Keeps an export or a backup from taking the place of games that the archive doesn't have."""

import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

from rollcall.history.exports import BadFile
from rollcall.history.records import LINKED

from ..drafts import write_whole
from ..errors import UserError
from .export_text import GAME_ID, read_file, read_text
from .keeper import Archive


def games_only_in(path: Path, db: sqlite3.Connection) -> int:
    """Restored saves use an id again, so a game is here only if its record and score are too."""
    try:
        text = read_text(path) if path.is_file() else ""
    except UserError:  # it is no export
        return 0
    ids = set(GAME_ID.findall(text.lower()))
    try:
        claims = read_file(text).claims if ids else []
    except BadFile:  # nothing shows that its games are here
        return len(ids)
    archive = Archive(db)
    lacking = {
        (it.id, it.record, it.total)
        for it in claims
        # One that came as a link may since have got an id.
        if not (archive.holds(it) or it.serial == LINKED and archive.beginning(it.record))
    }
    return len(lacking) + len(ids - {claim.id for claim in claims})


def is_backup(path: Path) -> bool:
    with suppress(UserError):
        return path.is_file() and '"rollcall-backup-' in read_text(path)[:200]
    return False


def keep_copy(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    write_whole(copy, path.read_bytes())
    return copy
