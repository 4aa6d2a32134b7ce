"""A fake Pico's flash, with CircuitPython's nvm and sector cache on top of it."""

import errno
import os
import random
from collections import Counter
from collections.abc import Callable, Iterator

from rollcall.store import FILE_SIZE, Store
from rollcall.store.upkeep.blank import blank_image

SECTOR, BLOCK, PAGE = 4096, 512, 256
ALIGNMENTS = range(SECTOR // BLOCK)
ERASED = b"\xff" * SECTOR
# nvm is sector 0. Other files fill the drive on both sides of the store's.
DRIVE = SECTOR
SIZE = (DRIVE + FILE_SIZE) // SECTOR * SECTOR + 4 * SECTOR

device_ids = random.Random()  # conftest.py seeds it for each test


def _number(data) -> int:
    return int.from_bytes(data, "little")


class Flash:
    """An erase sets a sector's bits, and a program can only clear bits."""

    def __init__(self, alignment: int = 0, data: bytes | None = None) -> None:
        self.alignment = alignment
        self.start = DRIVE + SECTOR + alignment * BLOCK
        self.erases: Counter[int] = Counter()
        self.operations = 0
        # Called before each operation, with the bytes that it will leave at an address.
        self.watcher: Callable[[int, bytes], None] | None = None
        self.data = bytearray(data or ERASED + b"c" * (SIZE - SECTOR))
        if not data:
            self.image = blank_image()

    def copy(self) -> "Flash":
        return Flash(self.alignment, self.data)

    @property
    def image(self) -> bytes:
        return bytes(self.data[self.start : self.start + FILE_SIZE])

    @image.setter
    def image(self, image: bytes) -> None:
        self.data[self.start : self.start + FILE_SIZE] = image

    def boot(self, fails: int = 0, size: int = FILE_SIZE, missing: bool = False) -> Store:
        """Power on. Writes to the file raise the errno `fails`, if there is one."""
        file = None if missing else File(self, fails, size)
        return Store(Nvm(self), file, device_ids.randbytes)

    def erase(self, address: int) -> None:
        if address and not self.start <= address <= self.start + FILE_SIZE - SECTOR:
            raise AssertionError("erased a sector that is shared with another file")
        self.erases[address] += 1
        self._become(address, ERASED)

    def program(self, address: int, data: bytes) -> None:
        old = self.data[address : address + len(data)]
        self._become(address, (_number(old) & _number(data)).to_bytes(len(data), "little"))

    def _become(self, address: int, result: bytes) -> None:
        if self.watcher:
            self.watcher(address, result)
        self.operations += 1
        self.data[address : address + len(result)] = result

    def cuts(self, address: int, result: bytes, rng: random.Random) -> Iterator["Flash"]:
        """What a cut could leave of an operation: a part, any bits, few, nearly all, and all."""
        size = len(result)
        old = _number(self.data[address : address + size])
        changing = old ^ _number(result)
        ones = [bit for bit in _some_bits(changing, rng) if bit]
        part = (1 << 8 * rng.randrange((changing.bit_length() + 7) // 8 + 1)) - 1
        one = rng.choice(ones) if ones else 0
        for done in (part, rng.getrandbits(8 * size), one, ~one, -1):
            cut = self.copy()
            cut.data[address : address + size] = (old ^ changing & done).to_bytes(size, "little")
            yield cut


def _some_bits(number: int, rng: random.Random) -> Iterator[int]:
    """The lowest 1 bit, the highest, and one in between."""
    upper = number >> (shift := rng.randrange(number.bit_length() + 1)) << shift
    yield from (number & -number, 1 << number.bit_length() >> 1, upper & -upper)


class Nvm:
    """Programs page by page if every byte is erased, and otherwise rewrites the sector."""

    def __init__(self, flash: Flash) -> None:
        self.flash = flash

    def __getitem__(self, span: slice) -> bytearray:
        assert 0 <= span.start <= span.stop <= SECTOR
        return self.flash.data[span]

    def __setitem__(self, span: slice, data) -> None:
        assert len(data) == span.stop - span.start
        if self[span] == ERASED[: len(data)]:
            at = span.start
            while at < span.stop:
                end = min(span.stop, at // PAGE * PAGE + PAGE)
                piece = bytes(data[at - span.start : end - span.start])
                if piece != ERASED[: len(piece)]:
                    self.flash.program(at, piece)
                at = end
        else:
            sector = self[0:SECTOR]
            sector[span] = data
            self.flash.erase(0)
            self.flash.program(0, sector)


class File:
    """Writes wait in one sector's cache until a read, or a write to another sector."""

    def __init__(self, flash: Flash, fails: int = 0, size: int = FILE_SIZE) -> None:
        self.flash, self.fails, self.size = flash, fails, size
        self._at = 0
        self._cached: tuple[int, bytearray] | None = None

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = self.size + offset if whence else offset
        return self._at

    def readinto(self, buffer) -> int:
        self._flush()
        count = max(0, min(len(buffer), self.size - self._at))
        start = self.flash.start + self._at
        buffer[:count] = self.flash.data[start : start + count]
        self._at += count
        return count

    def write(self, data) -> int:
        if self.fails:
            raise OSError(self.fails, os.strerror(self.fails))
        assert self._at % BLOCK == len(data) % BLOCK == 0, "FatFs would buffer part of a block"
        assert self._at + len(data) <= self.size, "growing the file would rewrite the FAT"
        for done in range(0, len(data), BLOCK):
            address = self.flash.start + self._at + done
            sector = address // SECTOR * SECTOR
            if not self._cached or self._cached[0] != sector:
                self._flush()
                self._cached = sector, self.flash.data[sector : sector + SECTOR]
            self._cached[1][address - sector : address - sector + BLOCK] = data[done : done + BLOCK]
        self._at += len(data)
        return len(data)

    def _flush(self) -> None:
        if self._cached:
            (sector, content), self._cached = self._cached, None
            self.flash.erase(sector)
            self.flash.program(sector, content)


READ_ONLY, FULL = errno.EROFS, errno.ENOSPC
