"""Keeps an export from taking the place of games that the archive doesn't have."""

import sqlite3
from itertools import count
from pathlib import Path

from rollcall.sharing.logged import LINKED, device_for

from ..errors import UserError
from .export_file import RawRow, read_rows
from .export_text import GAME_ID, read_text
from .files import write_whole
from .importing import points
from .model import bare, game_id


def games_only_in(path: Path, db: sqlite3.Connection) -> int:
    """Restored saves use an id again, so a game is here only if its record and score are too."""
    try:
        text = read_text(path) if path.is_file() else ""
    except UserError:  # it is no export
        return 0
    ids = set(GAME_ID.findall(text.lower()))
    try:
        rows = read_rows(text) if ids else []
    except UserError:  # nothing shows that its games are here
        return len(ids)
    lacking = set(map(_game, rows))
    unread = ids - {id for id, _, _ in lacking}
    any_linked = any(id.endswith(f"-{LINKED}") for id in ids)
    for table in ("games", "set_aside") if lacking else ():
        query = f"SELECT device, serial, record, total FROM {table}"
        for device, serial, record, total in db.execute(query):
            lacking.discard((game_id(device, serial), record.strip(), total))
            if any_linked and table == "games":  # one that came as a link may since have got an id
                lacking.discard((game_id(device_for(bare(record)), LINKED), bare(record), total))
    return len(lacking) + len(unread)


def _game(row: RawRow) -> tuple[str, str, int | None]:
    try:
        return row.id.lower(), row.record, points(row.score)
    except ValueError:
        return row.id.lower(), row.record, None


def keep_copy(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    write_whole(copy, path.read_bytes())
    return copy
