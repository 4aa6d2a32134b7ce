"""Carries out a plan, checking each file. It can be cut off anywhere, and planned again."""

import os
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from ..errors import UserError
from .planning import Plan, draft_of


def carry_out(made: Plan, say: Callable[[str], None]) -> None:
    for path, spare in made.keeps.items():
        path.rename(spare)
        say(f"Kept the old {path.name} as {spare.name}.")
    for path in made.removals:
        path.unlink(missing_ok=True)  # macOS removes a file's ._ companion along with it
        _prune(path.parent)
    total = sum(
        len(data) for files in (made.precious, made.padding, made.writes) for data in files.values()
    )
    with tqdm(
        desc="Installing", total=total, unit="B", unit_scale=True, leave=False, disable=None
    ) as bar:
        for path, data in made.precious.items():
            _write(draft_of(path), data, bar.update)
            draft_of(path).replace(path)
        for path, data in made.padding.items():
            _write(path, data, bar.update, after=path.read_bytes())
        for path, data in made.writes.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            _write(path, data, bar.update)
    for path in made.precious:
        if path.suffix.startswith(".bak"):
            say(f"Kept the old {path.stem} as {path.name}.")


def _prune(folder: Path) -> None:
    """An empty folder takes room, and a board would import it in place of a module."""
    while folder.name != "lib" and folder.is_dir() and not any(folder.iterdir()):
        folder.rmdir()
        folder = folder.parent


def _write(path: Path, data: bytes, progress: Callable[[int], object], after: bytes = b"") -> None:
    with path.open("ab" if after else "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):  # so that the check reads the drive, not the PC's cache
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    # On a FAT drive macOS may add 4 kB of attributes for each file, which a Pico has no room for.
    path.with_name("._" + path.name).unlink(missing_ok=True)
    if path.read_bytes() != after + data:
        raise UserError(
            f"{path} does not read back as it was written. Try another cable or port, and run "
            "this command again. If it keeps happening, have the PC check the drive for errors."
        )
    progress(len(data))
