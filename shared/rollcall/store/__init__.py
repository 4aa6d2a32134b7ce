"""Saves, settings and the log, safe against a power cut. See docs/developing/storage.md."""

from .bare import BareStore
from .layout import (
    CAPACITY,
    DAMAGED,
    FILE_NAME,
    FILE_SIZE,
    FOREIGN,
    FULL,
    MAX_RECORD,
    MAX_VALUES,
    MISSING,
    NEWER,
    SECTOR,
    UNWRITABLE,
)
from .upkeep.checkpoint import checkpoint
from .upkeep.opening import open_store
from .upkeep.wipe import wipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .layout import File, Nvm

__all__ = [
    "CAPACITY",
    "DAMAGED",
    "FILE_NAME",
    "FILE_SIZE",
    "FOREIGN",
    "FULL",
    "MAX_RECORD",
    "MAX_VALUES",
    "MISSING",
    "NEWER",
    "UNWRITABLE",
    "Store",
]


class Store(BareStore):
    """A store that opens itself, and has a buffer of its own."""

    def __init__(self, nvm: "Nvm", file: "File | None", entropy: "Callable[[int], bytes]") -> None:
        super().__init__(nvm, file, entropy, memoryview(bytearray(SECTOR)))
        self.checkpoint = checkpoint
        open_store(self)

    def wipe(self, keep: "dict[str, str] | None" = None) -> bool:
        return wipe(self, keep or {})
