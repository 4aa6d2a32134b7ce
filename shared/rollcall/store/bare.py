"""What a store does from move to move. A board keeps this, and loads upkeep/ as needed."""

from binascii import hexlify

from . import reading
from .journal import Journal
from .layout import (
    EMPTY_FRAME,
    FILE_SIZE,
    FULL,
    JOURNAL_END,
    MAX_VALUES,
    MISSING,
    NEWER,
    SEPARATOR,
    UNWRITABLE,
)
from .log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from .layout import File, Nvm
    from .reading import LoggedGame

    class Listed(Protocol):
        @property
        def first(self) -> int: ...
        @property
        def last(self) -> int: ...
        def entries(self, after: int = 0) -> Iterator[LoggedGame]: ...


def encode(text: str) -> bytes:
    data = text.encode()
    if len(data) != len(text) or SEPARATOR in text or "\x1e" in text:
        raise ValueError("the store takes only ASCII text, without characters 30 and 31")
    return data


class BareStore:
    """Give it to open_store() first. It never raises for what is in flash, or for an OSError."""

    checkpoint: "Callable[[BareStore], None]"  # its owner sets this, to upkeep/checkpoint.py's

    def __init__(
        self, nvm: "Nvm", file: "File | None", entropy: "Callable[[int], bytes]", buffer: memoryview
    ) -> None:
        """`buffer` is a sector long. Between checkpoints, others may use it."""
        self.journal = Journal(nvm)
        self.log = Log(file)
        self.values: "dict[bytes, bytes]" = {}
        self.buffer = buffer
        self.entropy = entropy
        self.saving = True  # whether flash holds everything that was committed
        self.nvm_fault = ""  # DAMAGED, FOREIGN or NEWER: nothing must be written
        self.notice = ""  # a problem that needs no wipe
        self.refused = False  # whether a checkpoint has been refused since the last game
        self.full = False  # whether the last commit left more than MAX_VALUES
        try:
            self.installed = file is not None and file.seek(0, 2) >= FILE_SIZE
        except OSError:
            self.installed = False
        self.last_saved = 0  # later serials are given out again after a power-off

    @property
    def problem(self) -> str:
        """The gravest thing that is wrong, or ""."""
        if self.log.fault == NEWER:
            return NEWER
        in_file = self.log.fault or self.notice or FULL * self.full
        return self.nvm_fault or (in_file if self.installed else MISSING)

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
        return reading.first_serial(self.log)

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
            key, new = encode(name), encode(text)
            old = values.get(key, b"")
            if new != old:
                changed.append((key, old, new))
        logged = None
        if game:
            logged = (self.log.last + 1, game[0], game[1], encode(game[2]))
            self.log.add(*logged)
            self.refused = False
        elif not changed:
            return
        # Entries build on each other. If anything stops this one, only a checkpoint can catch up.
        was_saving, self.saving = self.saving, False
        for key, _, new in changed:
            values[key] = new
        if self.full:  # this commit may have made room
            self.refused = False
        self.full = self.size() > MAX_VALUES
        if was_saving and self.journal.append(changed, logged):
            self.saving, self.last_saved = True, self.log.last
        elif not self.refused:
            self.tidy()

    def size(self) -> int:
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
        return due and not self.refused and self._can_tidy()

    def _can_tidy(self) -> bool:
        return self.installed and not self.needs_wipe

    def tidy(self, force: bool = False) -> None:
        """Move the journal into the file. It takes three to five erases."""
        if (force or self.journal.end > EMPTY_FRAME or not self.saving) and self._can_tidy():
            try:
                self.refused = False
                self.checkpoint(self)
            except OSError:
                self.refused, self.notice = True, UNWRITABLE

    def entries(self, after: int = 0) -> "Iterator[LoggedGame]":
        """The games with later serials, oldest first. Commits between steps do no harm."""
        return reading.entries(self, after)

    def found(self, *prefixes: str) -> "Iterator[LoggedGame]":
        """The games whose records begin with one of these, newest first."""
        return reading.found(self.log, prefixes)

    def has_record(self, *prefixes: str) -> bool:
        return any(self.found(*prefixes))

    @property
    def history(self) -> "Listed":
        """The games to show a player. A PC and a browser have more of them than the log."""
        return self
