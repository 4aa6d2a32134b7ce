"""Saves, settings and the log, safe against a power cut. See docs/developing/storage.md.

    Store(nvm, file, entropy)   `file` may be read-only, or None. bare.py has the methods

Bad data and OSError are never raised, but reported:

    Found                                   problem             Still saves     needs_wipe
    One copy is damaged                     none: it is mended  everything      no
    Writes fail, or don't read back         UNWRITABLE          to the journal  no
    The values don't fit a state            FULL                everything      no
    No file, or one that is too short       MISSING             to the journal  no
    A blank or older file in its place      DAMAGED (1)         everything      no
    A block is lost in both copies          DAMAGED (2)         to the journal  yes
    Both states are lost (3)                DAMAGED or FOREIGN  to the journal  yes
    A journal entry is lost (4)             DAMAGED             nothing         yes
    Another firmware's nvm, a blank file    none (6)            everything      no
    Other data in nvm, beside another file  FOREIGN             nothing         yes
    Another device's journal (5)            FOREIGN             nothing         yes
    A state or journal of a later version   NEWER               nothing         yes

1. Until a boot after the next checkpoint. Serials carry on.
2. Once it is read, or a checkpoint is tried.
3. The games are salvaged.
4. The values stop there, but later games are kept.
5. So to restore a copy of the file, wipe first, and copy it before anything else is saved. On a
   used board, start the game once with the blank file first.
6. upkeep/opening.py takes the nvm over.

The journal is full after three or four games. What can't be saved then stays in RAM, up to 20
blocks of games. A power-off loses those, and new games reuse their serials. While the file is
missing its keys read as unset, and keys that are set then replace the file's if it returns.
"""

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
