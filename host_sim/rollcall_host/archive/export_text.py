"""Reads a file that is said to be an export, and refuses at once one that can't be."""

import datetime
import re
import unicodedata
from pathlib import Path
from typing import BinaryIO

from rollcall.history import files
from rollcall.history.backup import Backup
from rollcall.history.importing import Export

from .. import clock
from ..decoding import decode
from ..errors import UserError

LARGEST = 100_000_000  # bytes
MOST_LINES = 2_000_000
GAME_ID = re.compile(r"\brc-[0-9a-f]+-[0-9]+", re.IGNORECASE)

_HEAD = 1_000_000  # bytes in which a longer file must show a game
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        return read_stream(file)


def read_stream(file: BinaryIO) -> str:
    data = file.read(LARGEST + 1)
    if data.startswith(_WORKBOOKS):
        raise UserError("this is a workbook or a zip file. Save the sheet as CSV, and import that")
    if len(data) > LARGEST:
        raise UserError(f"the file is over {LARGEST // 10**6} MB. If it is an export, split it")
    if len(data) > _HEAD and not GAME_ID.search(decode(data[:_HEAD])):
        raise UserError("this is not an export: there is no game in its first megabyte")
    text = decode(data)
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise UserError(f"the file has over {MOST_LINES:,} lines. If it is an export, split it")
    return text


def read_file(text: str) -> Export | Backup:
    """Raises BadFile."""
    today = clock.known_today() or datetime.date.max
    return files.read(text, (today.year, today.month, today.day), unicodedata.normalize)
