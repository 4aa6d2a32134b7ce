"""Carries out a plan, checking each file. It can be cut off anywhere, and planned again."""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from rollcall.store import FILE_NAME

from ..errors import UserError
from .planning import Plan, draft_of
from .survey import name_on


def carry_out(made: Plan, say: Callable[[str], None]) -> None:
    for note in made.notes:
        say(note)
    _make_way(made, say)
    total = sum(
        len(data) for files in (made.precious, made.padding, made.writes) for data in files.values()
    )
    with tqdm(
        desc="Installing", total=total, unit="B", unit_scale=True, leave=False, disable=None
    ) as bar:
        for path, data in made.precious.items():
            _write(draft_of(path), data, bar.update)
            draft_of(path).replace(path)
            _drop_companion(path)
            if path.suffix.startswith(".bak"):
                with bar.external_write_mode():
                    say(f"Kept the old {path.stem} as {path.name}.")
        for path, data in made.padding.items():
            _write(path, data, bar.update, after=path.read_bytes())
        for path, data in made.writes.items():
            _make_folder(path.parent)
            _write(path, data, bar.update)
    _flush(made)


def _flush(made: Plan) -> None:
    """A PC can hold back a rename or a removal, and the board is about to be restarted."""
    changed = [*made.keeps, *made.removals, *made.precious, *made.writes]
    folders = {made.drive, *(folder for path in changed for folder in path.parents)}
    for folder in sorted(folders, reverse=True) if hasattr(os, "O_DIRECTORY") else ():
        if folder.is_relative_to(made.drive) and folder.is_dir():
            _sync(folder, os.O_RDONLY | os.O_DIRECTORY)
    # Windows can't open a folder so. Flushing a file flushes its folder and the FAT with it.
    _sync(made.drive / FILE_NAME, os.O_RDWR)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # not every file system can
            raise
    finally:
        os.close(descriptor)


def _make_way(made: Plan, say: Callable[[str], None]) -> None:
    for path, copy in made.keeps.items():
        _rename(path, copy)
        say(f"Kept the old {name_on(made.drive, path)} as {copy.name}.")
    for path in made.removals:
        if not path.is_dir():
            path.unlink(missing_ok=True)  # macOS removes a file's ._ companion along with it
        _prune(path if path.is_dir() else path.parent, made.drive / "lib")


def _companion(path: Path) -> Path:
    """On a FAT drive macOS may add 4 kB of attributes for each file and folder."""
    return path.with_name("._" + path.name)


def _drop_companion(path: Path) -> None:
    """A Pico has no room for them."""
    _companion(path).unlink(missing_ok=True)


def _rename(path: Path, to: Path) -> None:
    had_attributes = _companion(path).exists()
    path.replace(to)
    if not had_attributes:
        _drop_companion(to)


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir()
        _drop_companion(folder)


def _prune(folder: Path, within: Path) -> None:
    """An empty folder takes room, and a board would import it in place of a module."""
    while within in folder.parents and folder.is_dir() and not any(folder.iterdir()):
        folder.rmdir()
        folder = folder.parent


def _write(path: Path, data: bytes, progress: Callable[[int], object], after: bytes = b"") -> None:
    with path.open("ab" if after else "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):  # so that the check reads the drive, not the PC's cache
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    _drop_companion(path)
    if path.read_bytes() != after + data:
        raise UserError(
            f"{path} does not read back as it was written. Try another cable or port, and run "
            "this command again. If it keeps happening, have the PC check the drive for errors."
        )
    progress(len(data))
