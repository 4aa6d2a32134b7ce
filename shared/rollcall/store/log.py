"""Where the log stands, and the blocks of games that wait in RAM for the next checkpoint.

A game is `day << 9 | the record's length` (4 bytes), the signed total (4) and the record.

A record of over 480 characters is packed, and fills its block. Its length is given as 511, and it
is padded to 548 with 1F. The first 480 characters are stored as bytes, and each of the other 68 in
the top bits of seven of those bytes, lowest bit first. The journal holds it as plain text.

548 characters hold any legal game and its players' ids. Their names are left out if they don't fit
too, which takes a game of Cards with over 200 throws.
"""

import struct

from .layout import (
    BLOCK,
    EMPTY_FRAME,
    LIVE,
    MAX_RECORD,
    PLAIN_RECORD,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layout import File

GAME_HEAD = 8  # the day and the record's length in one word, and the total
ROOM = BLOCK - EMPTY_FRAME
_SPARE_BITS = 7 * (MAX_RECORD - PLAIN_RECORD)
_MAX_WAITING = 20  # blocks: more than a full journal can fill


def _folded(record: bytes) -> bytes:
    data = bytearray(record + b"\x1f" * (MAX_RECORD - len(record)))
    for bit in range(_SPARE_BITS):
        data[bit] |= (data[PLAIN_RECORD + bit // 7] >> bit % 7 & 1) << 7
    return bytes(data[:PLAIN_RECORD])


def unfolded(record: bytes) -> bytes:
    data = bytearray(record + bytes(MAX_RECORD - len(record)))
    for bit in range(_SPARE_BITS):
        data[PLAIN_RECORD + bit // 7] |= data[bit] >> 7 << bit % 7
        data[bit] &= 127
    return bytes(data).rstrip(b"\x1f")


class Log:
    def __init__(self, file: "File | None") -> None:
        self.file = file
        self.device = b""
        self.fault = ""  # DAMAGED, FOREIGN or NEWER: the file must not be written
        self.mended = False  # whether both copies are known to be whole
        self.base = (b"", 0)  # the device and generation of the state that the journal follows
        self.filed = 0  # the last serial in the file
        self.filed_blocks = 0
        self.last = 0
        self.blocks = 0  # how many were ever begun, those in RAM included
        self.waiting: "dict[int, tuple[int, bytes]]" = {}  # the last filed block and any after it
        self.next = 0  # the serial that can join the last block
        self.buffer = bytearray(BLOCK)

    @property
    def oldest(self) -> int:
        return max(0, self.blocks - LIVE)

    def add(self, serial: int, day: int, total: int, record: bytes) -> None:
        if not (0 <= day < 1 << 23 and abs(total) < 1 << 31 and len(record) <= MAX_RECORD):
            raise ValueError("a game's day, total or record is too large to log")
        length = len(record)
        if length > PLAIN_RECORD:
            length, record = 511, _folded(record)
        packed = struct.pack("<Ii", day << 9 | length, total) + record
        first, body = self.waiting.get(self.blocks - 1, (0, b""))
        if not body or serial != self.next or len(body) + len(packed) > ROOM:
            first, body = serial, b""
            if len(self.waiting) < _MAX_WAITING:  # else unsaved games give way to newer ones
                self.blocks += 1
        self.waiting[self.blocks - 1] = (first, body + packed)
        self.last, self.next = serial, serial + 1
