"""The handheld's store on a PC: two files in the data folder stand in for nvm and the drive."""

import errno
import io
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import filelock

from rollcall.store import FILE_NAME, FILE_SIZE, Store
from rollcall.store.layout import SECTOR
from rollcall.store.upkeep.blank import blank_image

from .errors import UserError

if TYPE_CHECKING:
    from rollcall.store.layout import File, Nvm

NVM_NAME = "journal.dat"
LOCK_NAME = "saves.lock"

_ERASED = b"\xff"
_SNAPSHOT_TRIES = 200


class _SyncedFile(io.FileIO):
    """A checkpoint's steps must reach the disk in order, even if the PC loses power."""

    def write(self, data: "bytes | memoryview", /) -> int:  # type: ignore[override]
        written = super().write(data)
        os.fsync(self.fileno())
        return written


class _FileNvm:
    def __init__(self, file: io.FileIO) -> None:
        self._file = file

    def __getitem__(self, span: slice) -> bytes:
        start, stop, _ = span.indices(SECTOR)
        self._file.seek(start)
        return self._file.read(stop - start)

    def __setitem__(self, span: slice, data: bytes | bytearray) -> None:
        self._file.seek(span.indices(SECTOR)[0])
        self._file.write(data)
        if len(data) == SECTOR:  # the erase is a step of a checkpoint; a move need not wait
            os.fsync(self._file.fileno())


class _FrozenNvm:
    def __init__(self, data: bytes) -> None:
        self._data = data

    def __getitem__(self, span: slice) -> bytes:
        return self._data[span]

    def __setitem__(self, span: slice, data: bytes | bytearray) -> None:
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))


@contextmanager
def open_saves(data_dir: Path) -> "Iterator[tuple[Nvm, File]]":
    """Give the nvm and file for a Store, to one game at a time.

    If the folder can't be written, they hold what can be read of it, and refuse every write.
    """
    if data_dir.is_file():
        raise UserError(f"{data_dir} is a file. --data-dir takes a folder")
    with ExitStack() as stack:
        saves: tuple[Nvm, File]
        try:
            data_dir.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(data_dir / LOCK_NAME, timeout=0))
            _prepare(data_dir / FILE_NAME, blank_image())
            _prepare(data_dir / NVM_NAME, _ERASED * SECTOR)
            nvm = stack.enter_context(io.FileIO(data_dir / NVM_NAME, "r+"))
            saves = _FileNvm(nvm), stack.enter_context(_SyncedFile(data_dir / FILE_NAME, "r+"))
        except filelock.Timeout:
            raise UserError(
                f"another Roll Call game is using the saves in {data_dir}. "
                "Quit that one first, or give this one its own folder with --data-dir."
            ) from None
        except OSError:
            try:
                found = _snapshot(data_dir)
            except OSError:
                found = None
            journal, image = found or (_ERASED * SECTOR, blank_image())
            saves = _FrozenNvm(journal), io.BufferedReader(io.BytesIO(image))
        yield saves


def read_saves(data_dir: Path) -> Store | None:
    """The saves as they are now, or None if there are none. A game may be running.

    The store works on a copy in memory, so nothing that is done to it reaches the folder.
    """
    try:
        found = _snapshot(data_dir)
    except OSError as error:
        raise UserError(
            f"can't read the saves in {data_dir}: {error.strerror}. "
            "Check the folder's permissions, or name another with --data-dir."
        ) from None
    return Store(bytearray(found[0]), io.BytesIO(found[1]), os.urandom) if found else None


def _prepare(path: Path, blank: bytes) -> None:
    """Create a file whole or not at all. Lengthen one that was cut short, keeping its bytes."""
    size = path.stat().st_size if path.exists() else 0
    if size >= len(blank):
        return
    content = path.read_bytes().ljust(len(blank), _ERASED) if size else blank
    draft = path.with_suffix(".new")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except (FileNotFoundError, NotADirectoryError):
        return b""


def _snapshot(data_dir: Path) -> tuple[bytes, bytes] | None:
    """Both files at one instant, which a store can open just as it would after a power cut."""
    for _ in range(_SNAPSHOT_TRIES):
        image = _read(data_dir / FILE_NAME, FILE_SIZE)
        journal = _read(data_dir / NVM_NAME, SECTOR)
        # A running game may add to the journal meanwhile, but nothing already read may change.
        if _read(data_dir / NVM_NAME, SECTOR).startswith(journal.rstrip(_ERASED)) and (
            _read(data_dir / FILE_NAME, FILE_SIZE) == image
        ):
            break
    else:
        raise OSError(errno.EBUSY, "they keep changing")
    if not (journal or image):
        return None
    return journal.ljust(SECTOR, _ERASED), (image or blank_image()).ljust(FILE_SIZE, _ERASED)
