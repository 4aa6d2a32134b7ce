"""The journal in nvm: a header, and an entry for each commit since the last checkpoint.

Entries are written only onto erased bytes, which CircuitPython programs without an erase.

An entry is its whole length (2 bytes), a sequence number mod 256 (1), fields joined by 1F, and a
CRC-32 (4). That starts from the header's, so an entry left from another generation fails it. Each
change is three fields, and the changes are applied from last to first:

    a value     the key, or nothing if it is the previous change's; how many characters of the old
                value to keep, or nothing for none; the characters to add
    a game      1E; "serial day total" in decimal; the record

Bytes that fail the CRC are skipped as an interrupted write, and the next entry goes 8 bytes after
them. A gap in the sequence numbers means damage.
"""

import struct
from binascii import crc32

from .layout import (
    EMPTY_FRAME,
    JOURNAL,
    JOURNAL_END,
    SECTOR,
    SEPARATOR,
    seal,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layout import Nvm

GAME = "\x1e"  # stands where a key would
OVERHEAD = 7  # an entry's length, sequence number and CRC


def _common_prefix(old: bytes, new: bytes) -> int:
    low, high = 0, min(len(old), len(new))
    while low < high:
        middle = (low + high + 1) >> 1
        if old[:middle] == new[:middle]:
            low = middle
        else:
            high = middle - 1
    return low


class Journal:
    def __init__(self, nvm: "Nvm") -> None:
        self.nvm = nvm
        self.generation = 0
        self.started = False  # whether the header in nvm is this generation's
        self.reset(b"")

    def reset(self, header: "bytes | memoryview") -> None:
        self.end = EMPTY_FRAME
        self.seed = crc32(header[: EMPTY_FRAME - 4])
        self.sequence = 0
        self.key = b""
        self.keys: "set[bytes]" = set()

    def start(self, buffer: memoryview, device: bytes, last: int) -> None:
        """Replace all of nvm with a header, at the cost of one erase. May raise OSError."""
        erased = b"\xff" * 256
        for at in range(0, SECTOR, 256):
            buffer[at : at + 256] = erased
        seal(buffer, JOURNAL, 0, device, self.generation, last)
        self.started = False
        self.nvm[0:SECTOR] = buffer
        for at in range(0, SECTOR, 256):
            if self.nvm[at : at + 256] != bytes(buffer[at : at + 256]):
                raise OSError("nvm did not keep a write")
        self.reset(buffer)
        self.started = True

    def append(
        self,
        changes: "list[tuple[bytes, bytes, bytes]]",
        game: "tuple[int, int, int, bytes] | None",
    ) -> bool:
        """Write (key, old, new) changes and a game as one entry. Return whether flash has it."""
        fields: "list[bytes]" = []  # built backwards, since opening.py's _replay() pops them
        last_key = self.key
        for key, old, new in changes:
            # A key's first entry holds all of it, so the journal can be read without the file.
            kept = _common_prefix(old, new) if key in self.keys else 0
            fields += (new[kept:], str(kept).encode() if kept else b"")
            fields.append(b"" if key == last_key else key)
            last_key = key
        if game:
            fields += (game[3], ("%d %d %d" % game[:3]).encode(), GAME.encode())
        fields.reverse()
        body = SEPARATOR.encode().join(fields)
        start = self.end
        end = start + len(body) + OVERHEAD
        if end > JOURNAL_END or not self.started:
            return False
        entry = struct.pack("<HB", end - start, self.sequence & 255) + body
        entry += struct.pack("<I", crc32(entry, self.seed))
        self.end = end
        try:
            self.nvm[start:end] = entry
            if self.nvm[start:end] != entry:
                return False
        except OSError:
            return False
        self.sequence += 1
        self.key = last_key
        for change in changes:
            self.keys.add(change[0])
        return True
