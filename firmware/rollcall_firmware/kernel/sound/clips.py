"""Reads voice.bin, whose format is in tools/voice/packing.py."""

import zlib
from binascii import crc32

from rollcall_firmware import headroom

PATH = __file__.rsplit("clips.", 1)[0] + "voice.bin"
MAGIC = b"RCV2"
SLOTS = 331  # in the hash table that follows: the CRC-32 of a name, then where its clip starts
CODES_END = 8192  # the Huffman codes come next, and each starts before this
_BLOCK = 1152  # a little more than the most samples in one stream
# A board raises ValueError for a stream that is damaged, and a PC raises zlib.error.
_DAMAGE = (OSError, ValueError, OverflowError, getattr(zlib, "error", ValueError))


def key(name: str) -> int:
    """Never 0, which marks an empty slot, and always small enough not to need the heap."""
    return crc32(name.encode()) >> 3 or 1


def checksum(samples: "bytes | memoryview") -> int:
    return crc32(samples) & 0xFFFF


class Clips:
    """If the file is missing or is something else, there are simply no clips."""

    def __init__(self) -> None:
        try:
            self._file = open(PATH, "rb")
            self.usable = self._file.read(len(MAGIC)) == MAGIC
            if not self.usable:
                self._file.close()
        except OSError:
            self.usable = False

    def close(self) -> None:
        if self.usable:
            self.usable = False
            self._file.close()

    def has(self, name: str) -> bool:
        return self._find(name) > 0

    def read(self, name: str, into: memoryview) -> int:
        """Inflate a clip. Return how many samples it has: 0 if there is none, or it is damaged."""
        headroom.release()
        count = self._read(name, into)
        headroom.hold()
        return count

    def _read(self, name: str, into: memoryview) -> int:
        try:
            size, at = self._find(name), 0
            while at < size <= len(into):
                count = self._inflate(into[at:])
                if not 0 < count <= size - at:
                    return 0
                at += count
            return at if at and self._number(2) == checksum(into[:at]) else 0
        except _DAMAGE:
            return 0

    def _inflate(self, into: memoryview) -> int:
        """The next block. Its stream waits in the place of its samples, if it fits there.

        A board starts with room for as many bytes as it is given, and ignores what follows the
        stream. So given a whole block's worth, it never has to move its output to a larger gap.
        """
        file, (size, codes) = self._file, divmod(self._number(3), CODES_END)
        stream = into[: max(size, _BLOCK)] if size <= len(into) else memoryview(bytearray(size))
        place = file.tell()
        file.seek(codes)
        shared = file.readinto(stream[: self._number(1)])
        file.seek(place)
        file.readinto(stream[shared:size])
        block = zlib.decompress(stream, -15)
        if len(block) > len(into):
            return 0
        into[: len(block)] = block
        return len(block)

    def _find(self, name: str) -> int:
        """Go to a clip's first block, and return its size."""
        wanted = key(name)
        for step in range(SLOTS if self.usable else 0):
            self._file.seek(len(MAGIC) + (wanted + step) % SLOTS * 8)
            found = self._number(4)
            if found == wanted:
                self._file.seek(self._number(4))
                return self._number(2)
            if not found:
                break
        return 0

    def _number(self, size: int) -> int:
        return int.from_bytes(self._file.read(size), "little")
