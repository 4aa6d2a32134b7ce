"""Copies a handheld's log to the PC. An update that goes wrong can take the whole drive with it.

The copy is handheld-XXXXXXXX.dat in the data folder, and `rollcall pull --log` reads it. It lacks
the games that the handheld still has only in its journal, which is not on the drive.
"""

import io
import os
import zlib
from pathlib import Path
from typing import NamedTuple

from rollcall.store import FILE_NAME, FILE_SIZE, NEWER, Store
from rollcall.store.layout import SECTOR
from rollcall.store.upkeep.blank import blank_image

from ..drafts import write_whole
from ..errors import UserError
from .rescuing import copying_to

_ERASED = b"\xff"


class Copy(NamedTuple):
    path: Path
    games: int  # that were never pulled, of those that can be read


def _store_in(image: bytes) -> Store:
    """The saves as they stood at the handheld's last checkpoint. The file is left alone."""
    file = io.BytesIO(image.ljust(FILE_SIZE, _ERASED))
    return Store(bytearray(_ERASED * SECTOR), file, os.urandom)


def read(path: Path) -> Store:
    with path.open("rb") as file:
        store = _store_in(file.read(FILE_SIZE))
    if store.log.fault == NEWER:
        raise UserError(f"{path} needs a newer rollcall")
    if not next(store.entries(0), None):
        raise UserError(f"{path} holds no games, or is not a copy of a handheld's {FILE_NAME}")
    return store


def keep_unpulled(drive: Path, data_dir: Path) -> Copy | None:
    """None if the log is known to have no game that was never pulled."""
    log = drive / FILE_NAME
    image = log.read_bytes() if log.is_file() else b""
    if blank_image().startswith(image):
        return None
    store = _store_in(image)
    pulled = store.get("pulled")
    games = sum(1 for _ in store.entries(int(pulled) if pulled.isdecimal() else 0))
    if not (games or store.log.fault):
        return None
    path = data_dir / f"handheld-{zlib.crc32(image):08x}.dat"  # so the same log is kept once
    with copying_to(data_dir, drive):
        data_dir.mkdir(parents=True, exist_ok=True)
        write_whole(path, image)
    return Copy(path, games)
