"""Saves, settings and the log of games, safe against a power cut. See docs/storage.md.

A move needs only get() and commit(). The rest is imported as it is used, and a board unloads it.
"""

from binascii import hexlify

from .journal import Journal
from .layout import (
    CAPACITY,
    DAMAGED,
    EMPTY_FRAME,
    FILE_NAME,
    FILE_SIZE,
    FOREIGN,
    JOURNAL_END,
    MAX_RECORD,
    MAX_VALUES,
    MISSING,
    NEWER,
    SECTOR,
    SEPARATOR,
    UNWRITABLE,
)
from .log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .layout import File, Nvm
    from .reading import LoggedGame


__all__ = [
    "CAPACITY",
    "DAMAGED",
    "FILE_NAME",
    "FILE_SIZE",
    "FOREIGN",
    "MAX_RECORD",
    "MAX_VALUES",
    "MISSING",
    "NEWER",
    "UNWRITABLE",
    "Store",
]


def _encode(text: str) -> bytes:
    data = text.encode()
    if len(data) != len(text) or SEPARATOR in text or "\x1e" in text:
        raise ValueError("the store takes only ASCII text, without characters 30 and 31")
    return data


class Store:
    """Never raises for what it finds in flash, or for an OSError: see `problem`."""

    def __init__(self, nvm: "Nvm", file: "File | None", entropy: "Callable[[int], bytes]") -> None:
        self.journal = Journal(nvm)
        self.log = Log(file)
        self.values: "dict[bytes, bytes]" = {}
        self.buffer = bytearray(SECTOR)  # only while the file is read or written whole
        self.entropy = entropy
        self.saving = True  # whether flash holds everything that was committed
        self.nvm_fault = ""  # DAMAGED, FOREIGN or NEWER: nothing must be written
        self.notice = ""  # a problem that needs no wipe
        self._refused = False  # whether flash has refused a checkpoint since the last game
        try:
            self.installed = file is not None and file.seek(0, 2) >= FILE_SIZE
        except OSError:
            self.installed = False
        from .upkeep.opening import open_store

        open_store(self)
        self.buffer = bytearray()
        self.last_saved = self.log.last  # later serials are given out again after a power-off

    @property
    def problem(self) -> str:
        """The gravest thing that is wrong, or ""."""
        if self.log.fault == NEWER:
            return NEWER
        return self.nvm_fault or (self.log.fault or self.notice if self.installed else MISSING)

    @property
    def needs_wipe(self) -> bool:
        """Whether something unreadable is being kept, which only wipe() may write over."""
        return bool(self.nvm_fault or self.log.fault and self.installed)

    @property
    def device(self) -> str:
        return hexlify(self.log.device).decode()

    @property
    def last(self) -> int:
        return self.log.last

    @property
    def first(self) -> int:
        from .reading import first_serial

        return first_serial(self.log)

    def get(self, key: str) -> str:
        try:
            return self.values.get(key.encode(), b"").decode()
        except ValueError:
            return ""

    def commit(self, changes: "dict[str, str]", game: "tuple[int, int, str] | None" = None) -> None:
        """Set keys ("" deletes) and log a (day, total, record), all or nothing.

        Raises ValueError, and changes nothing, for arguments that the formats can't hold.
        """
        values = self.values
        changed = []
        for name, text in changes.items():
            if not name:
                raise ValueError("a key can't be empty")
            key, new = _encode(name), _encode(text)
            old = values.get(key, b"")
            if new != old:
                changed.append((key, old, new))
        logged = None
        if game:
            logged = (self.log.last + 1, game[0], game[1], _encode(game[2]))
            self.log.add(*logged)
            self._refused = False
        elif not changed:
            return
        for key, _, new in changed:
            values[key] = new
        if self._size() > MAX_VALUES:
            self.saving = False
            self.notice = UNWRITABLE
        elif self.saving and self.journal.append(changed, logged):
            self.last_saved = self.log.last
        else:
            # Entries build on each other, so only a checkpoint can catch up from here.
            self.saving = False
            if not self._refused:
                self.tidy()

    def _size(self) -> int:
        """How much of MAX_VALUES is in use."""
        size = 0
        for key, value in self.values.items():
            if value:
                size += len(key) + len(value) + 2
        return size

    @property
    def untidy(self) -> bool:
        """Whether tidy() is due, and has a chance of working."""
        due = self.journal.end > JOURNAL_END // 2 or not self.saving
        return due and not self._refused and self._can_tidy()

    def _can_tidy(self) -> bool:
        return self.installed and not self.needs_wipe and self._size() <= MAX_VALUES

    def tidy(self, force: bool = False) -> None:
        """Move the journal into the file. It takes three to five erases."""
        if (force or self.journal.end > EMPTY_FRAME or not self.saving) and self._can_tidy():
            try:
                self.buffer = bytearray(SECTOR)  # first, or the code might take the last hole
                from .upkeep.checkpoint import checkpoint

                checkpoint(self)
                self._refused = False
            except (OSError, MemoryError) as error:
                self._refused = isinstance(error, OSError)  # or the next try may have more room
                if self._refused or force or not self.saving:
                    self.notice = UNWRITABLE
            self.buffer = bytearray()

    def wipe(self, keep: "dict[str, str] | None" = None) -> bool:
        """Start again as a new device, with no games and only these values.

        Return whether that was possible.
        """
        from .upkeep.wipe import wipe

        self._refused = False
        values = {_encode(key): _encode(text) for key, text in (keep or {}).items()}
        self.buffer = bytearray(SECTOR)
        done = wipe(self, values)
        self.buffer = bytearray()
        return done

    def entries(self, after: int = 0) -> "Iterator[LoggedGame]":
        """The games with later serials, oldest first. Commits between steps do no harm."""
        from .reading import entries

        return entries(self, after)

    def has_record(self, prefix: str) -> bool:
        """Whether any logged record begins so."""
        from .reading import find_record

        return bool(find_record(self.log, prefix))

    def safe_games(self, after: int) -> int:
        """How many more sheet games surely fit before one with a later serial is dropped."""
        from .reading import safe_games

        return safe_games(self.log, after)
