"""The handheld's store on a PC: two files in the data folder stand in for nvm and the drive.

Checkpoints are synced to disk. Single moves are not, and so survive only a killed process.

journal.dat is created first, at full size. So if it is missing, short or ends in a zero byte,
commits have been lost and the store is DAMAGED. Play goes on, but neither file is written until
`rollcall repair`.
"""

import errno
import io
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import filelock

from rollcall.store import DAMAGED, FILE_NAME, FILE_SIZE, FOREIGN, FULL, NEWER, UNWRITABLE, Store
from rollcall.store.layout import JOURNAL, SECTOR
from rollcall.store.upkeep.blank import blank_image

from .drafts import write_whole
from .errors import UserError

if TYPE_CHECKING:
    from rollcall.store.layout import File, Nvm

NVM_NAME = "journal.dat"
LOCK_NAME = "saves.lock"

_ERASED = b"\xff"
_SNAPSHOT_TRIES = 200
_RUINED_JOURNAL = JOURNAL.ljust(SECTOR, b"\0")  # which a store finds DAMAGED, and never writes


class _SyncedFile(io.FileIO):
    """A checkpoint's steps must reach the disk in order, even if the PC loses power."""

    def write(self, data: "bytes | memoryview", /) -> int:  # type: ignore[override]
        written = super().write(data)
        os.fsync(self.fileno())
        return written


class _Journal:
    is_a_file = True  # so a store never takes it over, as it does a used board's nvm


class _CopiedNvm(_Journal, bytearray):
    """A snapshot, which a store may write to."""


class _FileNvm(_Journal):
    def __init__(self, file: io.FileIO) -> None:
        self._file = file

    def __getitem__(self, span: slice) -> bytes:
        start, stop, _ = span.indices(SECTOR)
        self._file.seek(start)
        return self._file.read(stop - start)

    def __setitem__(self, span: slice, data: bytes | memoryview) -> None:
        self._file.seek(span.indices(SECTOR)[0])
        self._file.write(data)
        if len(data) == SECTOR:  # the erase is a step of a checkpoint; a move need not wait
            os.fsync(self._file.fileno())


class _FrozenNvm(_Journal):
    def __init__(self, data: bytes) -> None:
        self._data = data

    def __getitem__(self, span: slice) -> bytes:
        return self._data[span]

    def __setitem__(self, span: slice, data: bytes | memoryview) -> None:
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))


@contextmanager
def open_saves(data_dir: Path) -> "Iterator[tuple[Nvm, File]]":
    """Give the nvm and file for a Store, to one game at a time.

    If the folder can't be written, or the journal was cut short, they hold what can be read of
    it, and refuse every write.
    """
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(data_dir))
            saves = _frozen(data_dir) if _journal_is_cut(data_dir) else _writable(data_dir, stack)
        except OSError:
            saves = _frozen(data_dir)
        yield saves


@contextmanager
def locked(data_dir: Path) -> Iterator[None]:
    """Keep every game away from the saves."""
    if data_dir.is_file():
        raise UserError(f"{data_dir} is a file. --data-dir takes a folder")
    data_dir.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(data_dir / LOCK_NAME).acquire(timeout=0)
    except filelock.Timeout:
        raise UserError(
            f"another Roll Call game is using the saves in {data_dir}. "
            "Quit that one first, or give this one its own folder with --data-dir."
        ) from None
    with lock:
        yield


def read_saves(data_dir: Path) -> Store | None:
    """The saves as they are now, or None if there are none. A game may be running.

    The store works on a copy in memory, so nothing that is done to it reaches the folder.
    """
    try:
        found = _snapshot(data_dir)
        cut = _journal_is_cut(data_dir)
    except OSError as error:
        raise UserError(
            f"can't read the saves in {data_dir}: {error.strerror}. "
            "Check the folder's permissions, or name another with --data-dir."
        ) from None
    if not (found or cut):
        return None
    journal, image = found or (_ERASED * SECTOR, blank_image())
    store = Store(_CopiedNvm(journal), io.BytesIO(image), os.urandom)
    if cut:
        store.nvm_fault = store.nvm_fault or DAMAGED
    return store


def blank_store() -> Store:
    """In memory."""
    return Store(bytearray(_ERASED * SECTOR), io.BytesIO(blank_image()), os.urandom)


def remedy(data_dir: Path, store: Store) -> str:
    """What is wrong with the saves and the way out, in whole sentences, or "" if all is well."""
    if store.problem == NEWER:
        return (
            f"The saves in {data_dir} need a newer rollcall. Install one, or give this one its own"
            " folder with --data-dir."
        )
    if store.problem == UNWRITABLE:
        return (
            f"{NVM_NAME} and {FILE_NAME} in {data_dir} can't be written. Check the folder's"
            " permissions and the free space, or name another folder with --data-dir."
        )
    if store.problem in ("", FULL):  # which the game tells of, and is no fault of the files
        return ""
    if store.nvm_fault == FOREIGN and not store.log.fault:
        cause = f"{NVM_NAME} is damaged, or does not belong with {FILE_NAME}"
    elif store.nvm_fault and (store.log.fault or store.notice == DAMAGED):
        cause = f"{NVM_NAME} and {FILE_NAME} are damaged"
    else:
        name = NVM_NAME if store.nvm_fault else FILE_NAME
        cause = f"{name} is {'damaged' if os.path.exists(data_dir / name) else 'missing'}"
    return (
        f"In {data_dir}, {cause}, so games played on this PC may be missing. To put that right,"
        f' quit the game and run: rollcall repair --data-dir "{data_dir}". It keeps all that can'
        " be read, and a copy of the damaged files."
    )


def _writable(data_dir: Path, stack: ExitStack) -> "tuple[Nvm, File]":
    _prepare(data_dir / NVM_NAME, _ERASED * SECTOR)  # first: see _journal_is_cut()
    _prepare(data_dir / FILE_NAME, blank_image())
    nvm = stack.enter_context(io.FileIO(data_dir / NVM_NAME, "r+"))
    return _FileNvm(nvm), stack.enter_context(_SyncedFile(data_dir / FILE_NAME, "r+"))


def _frozen(data_dir: Path) -> "tuple[Nvm, File]":
    journal, image = _ERASED * SECTOR, blank_image()
    with suppress(OSError):
        journal, image = _snapshot(data_dir) or (journal, image)
        if _journal_is_cut(data_dir):
            journal = _RUINED_JOURNAL
    return _FrozenNvm(journal), io.BufferedReader(io.BytesIO(image))


def _journal_is_cut(data_dir: Path) -> bool:
    """Whether it has lost its end, which a store would take for commits that were never made.

    It is made whole, and before the other file. A crash can leave zeros in place of its end.
    """
    begun = (data_dir / FILE_NAME).is_file() or (data_dir / NVM_NAME).is_file()
    return begun and _read(data_dir / NVM_NAME, SECTOR)[SECTOR - 1 :] in (b"", b"\0")


def _prepare(path: Path, blank: bytes) -> None:
    """Create a file, or lengthen one that was cut short, keeping its bytes."""
    size = path.stat().st_size if path.exists() else 0
    if size < len(blank):
        write_whole(path, path.read_bytes().ljust(len(blank), _ERASED) if size else blank)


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
