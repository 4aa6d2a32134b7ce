"""Reading the file, and the blocks of games that wait in RAM for the next checkpoint."""

import struct

from .layout import (
    BLOCK,
    COPY_A,
    COPY_B,
    DAMAGED,
    EMPTY_FRAME,
    GAMES,
    LIVE,
    MAX_RECORD,
    NEWER,
    STATE,
    Unreadable,
    slot,
    unseal,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .layout import File

_GAME_HEAD = 8  # the day and the record's length in one word, and the total
_ROOM = BLOCK - EMPTY_FRAME
_SHEET_GAME = _GAME_HEAD + 53
_MAX_WAITING = 20  # blocks: more than a full journal can fill


class LoggedGame:
    def __init__(self, serial: int, day: int, total: int, record: str) -> None:
        self.serial = serial  # counts the games that the handheld has logged, from 1
        self.day = day  # a calendar.day_number(), or 0 if the handheld did not know the date
        self.total = total
        self.record = record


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
        self._next = 0  # the serial that can join the last block
        self._buffer = bytearray(BLOCK)

    @property
    def oldest(self) -> int:
        return max(0, self.blocks - LIVE)

    def read(self, offset: int, buffer: "bytearray | memoryview") -> None:
        try:
            if self.file:
                self.file.seek(offset)
                if self.file.readinto(buffer) == len(buffer):
                    return
        except OSError:
            pass
        raise Unreadable(DAMAGED)

    def read_state(self, copy: int, buffer: bytearray) -> "tuple[bytes, int, int, memoryview]":
        self.read(copy, buffer)
        return unseal(buffer, STATE)

    def read_block(self, copy: int, number: int) -> "tuple[bytes, int, int, memoryview]":
        """Whichever block lies in that number's place. The next read replaces its body."""
        self.read(slot(copy, number), self._buffer)
        return unseal(self._buffer, GAMES)

    def block(self, number: int) -> "tuple[int, bytes]":
        """A block's first serial and its packed games, or (0, b"") if it is gone."""
        if number in self.waiting:
            return self.waiting[number]
        fault = DAMAGED
        for copy in (COPY_A, COPY_B):
            try:
                device, found, first, body = self.read_block(copy, number)
            except Unreadable as error:
                if error.args[0] == NEWER:
                    fault = NEWER
                continue
            if device == self.device and found == number:
                return first, bytes(body)
            if device == self.device and found > number:
                fault = ""  # it gave way to games that a power cut then took
        self.fault = self.fault or fault
        return 0, b""

    def may_hold(self, number: int, text: bytes) -> bool:
        """A quick look for text in a block, which saves copying most of them."""
        try:
            if number not in self.waiting and self.read_block(COPY_A, number)[1] == number:
                return text in self._buffer
        except Unreadable:
            pass
        return True

    def resume(self, blocks: int, last: int) -> None:
        """Take up the last block, less any games that an unfinished checkpoint put in it."""
        self.blocks = self.filed_blocks = blocks
        self.last = self.filed = last
        self.waiting = {}
        if blocks:
            first, body = self.block(blocks - 1)
            size = 0
            for game in games(first, body):
                if game.serial <= last:
                    size += _GAME_HEAD + len(game.record)
            if size:
                self.waiting[blocks - 1] = (first, body[:size])
                self._next = last + 1

    def add(self, serial: int, day: int, total: int, record: bytes) -> None:
        if not (0 <= day < 1 << 23 and abs(total) < 1 << 31 and len(record) <= MAX_RECORD):
            raise ValueError("a game's day, total or record is too large to log")
        packed = struct.pack("<Ii", day << 9 | len(record), total) + record
        first, body = self.waiting.get(self.blocks - 1, (0, b""))
        if not body or serial != self._next or len(body) + len(packed) > _ROOM:
            first, body = serial, b""
            if len(self.waiting) < _MAX_WAITING:  # else unsaved games give way to newer ones
                self.blocks += 1
        self.waiting[self.blocks - 1] = (first, body + packed)
        self.last, self._next = serial, serial + 1

    def find(self, serial: int) -> int:
        """The number of the last readable block that begins at or before a serial."""
        low, high = self.oldest, self.blocks - 1
        if serial >= self.waiting.get(high, (serial + 1,))[0]:
            return high
        while low < high:
            middle = (low + high + 1) >> 1
            if 0 < self.block(middle)[0] <= serial:
                low = middle
            else:
                high = middle - 1
        return low

    def games_before_losing(self, number: int) -> int:
        tail = self.waiting.get(self.blocks - 1)
        in_tail = (_ROOM - len(tail[1])) // _SHEET_GAME if tail else 0
        return in_tail + (number + LIVE - self.blocks) * (_ROOM // _SHEET_GAME)


def games(serial: int, body: bytes) -> "Iterator[LoggedGame]":
    """Unpack a block's games, one at a step."""
    at = 0
    while at + _GAME_HEAD <= len(body):
        word, total = struct.unpack_from("<Ii", body, at)
        start = at + _GAME_HEAD
        at = start + (word & 511)
        try:
            record = body[start:at].decode()
        except ValueError:
            return
        yield LoggedGame(serial, word >> 9, total, record)
        serial += 1
