"""Copies to the PC what an installation must remove, but can't show to be Roll Call's own.

A Pico's drive has no room to keep such files: with no manifest, they are a whole firmware.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from ..errors import UserError

_ANOTHER = "Nothing was installed. Name another folder with --data-dir."


@contextmanager
def copying_to(data_dir: Path, drive: Path) -> Iterator[None]:
    """Stops the installation unless what is written here gets to the PC."""
    if data_dir.resolve().is_relative_to(drive.resolve()):
        raise UserError(
            f"{data_dir} is on the drive, so it can't keep the drive's files. {_ANOTHER}"
        )
    try:
        yield
    except OSError as error:
        raise UserError(
            f"can't copy files from the drive to {data_dir}: {error.strerror}. {_ANOTHER}"
        ) from None


def rescue(drive: Path, files: list[Path], data_dir: Path) -> Path:
    """Return the new folder that holds the copies, each at the path that it has on the drive."""
    contents = {path.relative_to(drive): path.read_bytes() for path in files}
    with copying_to(data_dir, drive):
        folder = _new_folder(data_dir)
        try:
            for name, data in contents.items():
                _write(folder / name, data)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)  # the drive still has them all
            raise
    return folder


def _new_folder(data_dir: Path) -> Path:
    names = (data_dir / f"from-drive-{number}" for number in count(1))
    folder = next(name for name in names if not name.exists())
    folder.mkdir(parents=True)
    return folder


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
