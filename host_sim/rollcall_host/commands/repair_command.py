"""`rollcall repair`: replace damaged saves with sound ones that hold all that could be read."""

import argparse
import io
import os
import shutil
import sqlite3
from itertools import count
from pathlib import Path

from rollcall.store import FILE_NAME, NEWER, Store
from rollcall.store.layout import SECTOR
from rollcall.store.upkeep.blank import blank_image

from .. import options, saves
from ..archive import opening, own_saves
from ..archive.keeper import changing
from ..drafts import write_whole
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> None:
    folder = args.data_dir
    if not saves.read_saves(folder):
        raise UserError(f"there are no saves in {folder}. Name their folder with --data-dir")
    with saves.locked(folder):
        old = saves.read_saves(folder)
        assert old
        games = sum(1 for _ in old.entries())  # a lost block shows only once it is read
        if not old.problem:
            print(f"Nothing is wrong with the saves in {folder}.")
            return
        if old.problem == NEWER:
            raise UserError(saves.remedy(folder, old))
        with opening.explaining(folder), opening.current(folder, checked=True) as db:
            opening.tell(own_saves.take_saves(db, old))
            copies = _copy_aside(folder)
            _start_afresh(folder, old, db)
    print(f"Games that could be read, and are in the archive: {games:,}.")
    print("New saves hold the bests, settings and unfinished games, as far as they could be read.")
    print(f"The damaged files are in {copies}.")


def _copy_aside(folder: Path) -> Path:
    copies = next(path for n in count(1) if not (path := folder / f"damaged-{n}").exists())
    copies.mkdir()
    for name in (FILE_NAME, saves.NVM_NAME):
        if (folder / name).exists():
            shutil.copy2(folder / name, copies)
    return copies


def _start_afresh(folder: Path, old: Store, db: sqlite3.Connection) -> None:
    """As a new device, since the serials of games that were lost must not be given out again."""
    journal, image = bytearray(b"\xff" * SECTOR), io.BytesIO(blank_image())
    keys = [key.decode() for key in old.values if key != b"pulled"]
    new = Store(journal, image, os.urandom)
    new.wipe({key: old.get(key) for key in keys})
    with changing(db) as archive:
        own_saves.household_of(archive, own_saves.session_of(new)).succeed(old.device)
    # The file holds every value, so being stopped between these two loses nothing.
    write_whole(folder / FILE_NAME, image.getvalue())
    write_whole(folder / saves.NVM_NAME, bytes(journal))
