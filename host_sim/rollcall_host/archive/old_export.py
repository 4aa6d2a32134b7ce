"""Keeps an export from taking the place of games that the archive doesn't have."""

import shutil
import sqlite3
from itertools import count
from pathlib import Path

from ..errors import UserError
from .export_text import GAME_ID, read_text
from .model import game_id


def games_only_in(path: Path, db: sqlite3.Connection) -> int:
    """Going by their ids alone, which can be found even in a file that `import` would refuse."""
    try:
        ids = set(GAME_ID.findall(read_text(path).lower())) if path.is_file() else set()
    except UserError:  # it is no export
        return 0
    if ids:
        query = "SELECT device, serial FROM games UNION ALL SELECT device, serial FROM set_aside"
        ids.difference_update(game_id(*row) for row in db.execute(query))
    return len(ids)


def keep_copy(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
    return Path(shutil.copy2(path, next(name for name in names if not name.exists())))
