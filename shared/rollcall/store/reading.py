"""Reading the file, and the games in it."""

import struct

from .layout import (
    COPY_A,
    COPY_B,
    DAMAGED,
    GAMES,
    LIVE,
    NEWER,
    PACKED,
    PLAIN_RECORD,
    STATE,
    Unreadable,
    slot,
    unseal,
)
from .log import GAME_HEAD, ROOM, unfolded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .bare import BareStore
    from .log import Log


class LoggedGame:
    def __init__(self, serial: int, day: int, total: int, record: str) -> None:
        self.serial = serial  # counts the games that the handheld has logged, from 1
        self.day = day  # a calendar.day_number(), or 0 if the handheld did not know the date
        self.total = total
        self.record = record


def read(log: "Log", offset: int, buffer: "bytearray | memoryview") -> None:
    try:
        if log.file:
            log.file.seek(offset)
            if log.file.readinto(buffer) == len(buffer):
                return
    except OSError:
        pass
    raise Unreadable(DAMAGED)


def read_state(log: "Log", copy: int, buffer: memoryview) -> "tuple[bytes, int, int, memoryview]":
    read(log, copy, buffer)
    return unseal(buffer, STATE)


def read_block(log: "Log", copy: int, number: int) -> "tuple[bytes, int, int, memoryview]":
    """Whichever block lies in that number's place. The next read replaces its body."""
    read(log, slot(copy, number), log.buffer)
    return unseal(log.buffer, GAMES)


def block(log: "Log", number: int) -> "tuple[int, bytes]":
    """A block's first serial and its packed games, or (0, b"") if it is gone."""
    if number in log.waiting:
        return log.waiting[number]
    fault = DAMAGED
    for copy in (COPY_A, COPY_B):
        try:
            device, found, first, body = read_block(log, copy, number)
        except Unreadable as error:
            if error.args[0] == NEWER:
                fault = NEWER
            continue
        if device == log.device and found == number:
            return first, bytes(body)
        if device == log.device and found > number:
            fault = ""  # it gave way to games that a power cut then took
    log.fault = log.fault or fault
    return 0, b""


def may_hold(log: "Log", number: int, texts: "list[bytes]") -> bool:
    """A quick look for any of these in a block, which saves copying most of them."""
    try:
        if number not in log.waiting and read_block(log, COPY_A, number)[1] == number:
            return log.buffer[3] == PACKED or any(text in log.buffer for text in texts)
    except Unreadable:
        pass
    return True


def resume(log: "Log", blocks: int, last: int) -> None:
    """Take up the last block, less any games that an unfinished checkpoint put in it."""
    log.blocks = log.filed_blocks = blocks
    log.last = log.filed = last
    log.waiting = {}
    if blocks:
        first, body = block(log, blocks - 1)
        size = 0
        for game in games(first, body):
            if game.serial <= last:
                size += GAME_HEAD + len(game.record)
        if size:
            log.waiting[blocks - 1] = (first, body[:size])
            log.next = last + 1


def find(log: "Log", serial: int) -> int:
    """The number of the last readable block that begins at or before a serial."""
    low, high = log.oldest, log.blocks - 1
    if serial >= log.waiting.get(high, (serial + 1,))[0]:
        return high
    while low < high:
        middle = (low + high + 1) >> 1
        if 0 < block(log, middle)[0] <= serial:
            low = middle
        else:
            high = middle - 1
    return low


def games(serial: int, body: bytes) -> "Iterator[LoggedGame]":
    """Unpack a block's games, one at a step."""
    at = 0
    while at + GAME_HEAD <= len(body):
        word, total = struct.unpack_from("<Ii", body, at)
        start = at + GAME_HEAD
        at = start + (word & 511)
        data = body[start:at]
        try:
            record = (unfolded(data) if at - start > PLAIN_RECORD else data).decode()
        except ValueError:
            return
        yield LoggedGame(serial, word >> 9, total, record)
        serial += 1


def entries(store: "BareStore", after: int) -> "Iterator[LoggedGame]":
    log = store.log
    number = find(log, after + 1) if after else 0
    while after < log.last:
        number = max(number, log.oldest)
        if number >= log.blocks:
            return
        last = log.last
        for entry in games(*block(log, number)):
            if log is not store.log:  # wiped
                return
            if entry.serial > after:
                after = entry.serial
                yield entry
        if last == log.last:  # else this block may have grown meanwhile
            number += 1


def found(log: "Log", prefixes: "tuple[str, ...]") -> "Iterator[LoggedGame]":
    wanted = [prefix.encode() for prefix in prefixes]
    for number in range(log.blocks - 1, log.oldest - 1, -1):
        if may_hold(log, number, wanted):
            inside = games(*block(log, number))
            yield from reversed([it for it in inside if any(map(it.record.startswith, prefixes))])


def first_serial(log: "Log") -> int:
    for number in range(log.oldest, log.blocks):
        first = block(log, number)[0]
        if first:
            return first
    return 0


def safe_games(log: "Log", after: int, length: int = 53) -> int:
    """How many more records of this length fit before a game later than `after` is dropped."""
    size = min(GAME_HEAD + length, ROOM)
    tail = log.waiting.get(log.blocks - 1)
    in_tail = (ROOM - len(tail[1])) // size if tail else 0
    return in_tail + (find(log, after + 1) + LIVE - log.blocks) * (ROOM // size)
