"""Where everything lies in nvm and in the file, and the frame that every part is wrapped in.

    nvm     | header | entry | entry | ... erased ...                    | handover |
    file    | pad | state A | ring A | pad | state B | ring B | pad |
    blocks     7       8       127      7       8       127      7     = 148,992 bytes

Only the latest 126 blocks of a ring count as the log, those that the journal's games will fill
included. So a checkpoint overwrites only blocks that have already left it. Games beyond the state's
last serial are ignored. A block holds 8 of the longest solo sheet games, so a full log has 1,001.

The journal's header, each state and each block of a ring is a frame, padded with 0xFF. Numbers are
little-endian. A later format must keep the kind, version, length and CRC where they are, so that
this release can tell that it is newer.

    At   Bytes  Journal's header      State                      Block
    0    3      RCJ                   RCS                        RCG
    3    1      version, 1            the same                   1, or 2 if its game is packed
    4    2      the frame's length    the same                   the same
    6    6      device                device                     device
    12   4      generation            generation                 its number; it lies at that mod 127
    16   4      last serial before    last serial                first serial
    20          nothing               blocks ever begun (4),     games, as in log.py
                                      then key 1F value 1F ...
    end  4      CRC-32 of the above   the same                   the same

A generation is a checkpoint's number. A blank file is 0xFF, but for two states with a zero device
and no body. The handover marks are in the firmware's boards/pico/handover.py.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    # A board can't parse `/`, so the underscores mark these parameters as positional.
    class Nvm(Protocol):
        def __getitem__(self, __span: slice) -> bytes | bytearray: ...
        def __setitem__(self, __span: slice, __data: bytes | memoryview) -> None: ...

    class File(Protocol):
        def seek(self, __offset: int, __whence: int = 0) -> int: ...
        def readinto(self, __buffer: bytearray | memoryview) -> int | None: ...
        def write(self, __data: bytes | memoryview) -> int | None: ...


# What Store.problem can be, besides "".
UNWRITABLE = "unwritable"
MISSING = "missing"
DAMAGED = "damaged"
FOREIGN = "foreign"
NEWER = "newer"
FULL = "full"

FILE_NAME = "rollcall.dat"
VERSION = 1
PACKED = 2  # the version of a block whose game is longer than PLAIN_RECORD
CAPACITY = 1000  # games with records of up to 53 characters
PLAIN_RECORD = 480  # characters, which fill a block
MAX_RECORD = 548  # each of the rest takes the spare top bits of seven of those
MAX_VALUES = 4068  # the characters of all keys and values, and 2 for each key

SECTOR = 4096
BLOCK = 512
RING = 127  # blocks in each copy of the ring
LIVE = RING - 1  # the spare block takes the game of a commit that may yet be cut
PAD = SECTOR - BLOCK  # keeps two things in different sectors, however the file is aligned
COPY_A = PAD  # a copy is a sector's worth of state, and then its ring
COPY_B = COPY_A + SECTOR + RING * BLOCK + PAD
FILE_SIZE = COPY_B + SECTOR + RING * BLOCK + PAD
JOURNAL_END = SECTOR - 32  # the rest of nvm is the board's own

JOURNAL = b"RCJ"
STATE = b"RCS"
GAMES = b"RCG"
SEPARATOR = "\x1f"
HEAD = 20  # bytes before a frame's body
EMPTY_FRAME = HEAD + 4
# The CRC-32 of anything that ends in its own CRC-32. Unlike most CRCs it is a small int.
RESIDUE = 0x2144DF1C

_HEAD = "<3sBH6sII"


class Unreadable(Exception):
    """Its argument is DAMAGED, FOREIGN or NEWER."""


def seal(
    buffer: "bytearray | memoryview",
    kind: bytes,
    size: int,
    device: bytes,
    number: int,
    serial: int,
    version: int = VERSION,
) -> int:
    """Frame the `size` bytes that lie at HEAD in the buffer. Return the frame's length."""
    end = HEAD + size
    struct.pack_into(_HEAD, buffer, 0, kind, version, end + 4, device, number, serial)
    struct.pack_into("<I", buffer, end, crc32(memoryview(buffer)[:end]))
    return end + 4


def unseal(
    data: "bytes | bytearray | memoryview", kind: bytes
) -> "tuple[bytes, int, int, memoryview]":
    """The device, number, serial and body of the frame that the data begins with."""
    found, version, length, device, number, serial = struct.unpack_from(_HEAD, data)
    if found != kind:
        raise Unreadable(FOREIGN)
    view = memoryview(data)
    if not EMPTY_FRAME <= length <= len(data) or crc32(view[:length]) != RESIDUE:
        raise Unreadable(DAMAGED)
    if version != VERSION and (version != PACKED or kind != GAMES):
        raise Unreadable(NEWER)
    return device, number, serial, view[HEAD : length - 4]


def slot(copy: int, number: int) -> int:
    """Where in the file a block of games lies."""
    return copy + SECTOR + number % RING * BLOCK
