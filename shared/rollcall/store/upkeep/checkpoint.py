"""Writing the file. A write can wreck its whole sector, so a copy is written only while the
other is whole.
"""

import struct
from binascii import crc32

from rollcall.store.layout import (
    BLOCK,
    COPY_A,
    COPY_B,
    GAMES,
    HEAD,
    LIVE,
    NEWER,
    PACKED,
    PLAIN_RECORD,
    SEPARATOR,
    STATE,
    UNWRITABLE,
    VERSION,
    Unreadable,
    seal,
    slot,
)
from rollcall.store.reading import block, read, read_block, read_state

from .overflow import overflow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.bare import BareStore
    from rollcall.store.log import Log


def checkpoint(store: "BareStore") -> None:
    """Ring A, ring B, state A, nvm, state B. Raises OSError if a write fails."""
    log, journal, buffer = store.log, store.journal, store.buffer
    if overflow(store.values) is None:
        store.refused = True
        return
    if not journal.started:
        journal.start(buffer, log.device, log.filed)
    if not log.mended:
        mend(log, buffer, store.last_saved)
    if log.fault:
        return
    log.mended = False
    if log.last != log.filed:
        for copy in (COPY_A, COPY_B):
            for number in sorted(log.waiting):
                _write_block(log, buffer, copy, number)
    generation = journal.generation + 1
    write_state_a(store, log, store.values, generation)
    finish(store, generation)
    log.mended = True


def write_state_a(
    store: "BareStore", log: "Log", values: "dict[bytes, bytes]", number: int
) -> None:
    """The step that makes a checkpoint or a wipe count, and the journal stale."""
    try:
        _write_state(log, store.buffer, COPY_A, values, number)
    except OSError:
        if _state(log, store.buffer, COPY_A) != store.log.base:
            store.saving = False  # it may count even so, and later entries would be ignored
        raise


def finish(store: "BareStore", generation: int) -> None:
    log, journal = store.log, store.journal
    log.base, log.filed, log.filed_blocks = (log.device, generation), log.last, log.blocks
    log.waiting = {
        number: log.waiting[number] for number in log.waiting if number == log.blocks - 1
    }
    store.values = {key: value for key, value in store.values.items() if value}
    store.saving, store.last_saved = True, log.last
    journal.generation = generation
    journal.start(store.buffer, log.device, log.last)
    for key in overflow(store.values) or ():
        store.saving = journal.append([(key, b"", store.values[key])], None)
        if not store.saving:
            raise OSError("nvm did not keep a write")
    _write_state(log, store.buffer, COPY_B, store.values, generation)
    if store.notice == UNWRITABLE:
        store.notice = ""


def mend(log: "Log", buffer: memoryview, last_saved: int) -> None:
    """Give each copy whatever only the other has. If neither has a block, write nothing."""
    # A cut would take the unsaved games, and bring back the blocks that they have pushed out.
    unsaved = sum(first > last_saved for first, _ in log.waiting.values())
    state_lacking, blocks_lacking = [], []
    for copy, other in ((COPY_A, COPY_B), (COPY_B, COPY_A)):
        if _state(log, buffer, copy) != log.base:
            state_lacking.append((copy, other))
        for number in range(max(0, log.blocks - unsaved - LIVE), log.filed_blocks):
            try:
                if read_block(log, copy, number)[:2] == (log.device, number):
                    continue
            except Unreadable as error:
                if error.args[0] == NEWER:
                    log.fault = NEWER
            if block(log, number)[0]:
                blocks_lacking.append((copy, number))
    if log.fault:
        return
    for copy, other in state_lacking:
        if _state(log, buffer, other) != log.base:
            raise OSError("neither state can be read any more")
        _write(log, copy, buffer, buffer[4] | buffer[5] << 8)
    for copy, number in blocks_lacking:
        _write_block(log, buffer, copy, number)
    log.mended = True


def _state(log: "Log", buffer: memoryview, copy: int) -> "tuple[bytes, int] | None":
    try:
        return read_state(log, copy, buffer)[:2]
    except Unreadable:
        return None


def _write_state(
    log: "Log", buffer: memoryview, copy: int, values: "dict[bytes, bytes]", generation: int
) -> None:
    struct.pack_into("<I", buffer, HEAD, log.blocks)
    at, left_out = HEAD + 4, overflow(values) or ()
    for key in sorted(values):
        if values[key] and key not in left_out:
            for field in (key, values[key]):
                buffer[at : at + len(field)] = field
                at += len(field) + 1
                buffer[at - 1] = ord(SEPARATOR)
    _write(log, copy, buffer, seal(buffer, STATE, at - HEAD, log.device, generation, log.last))


def _write_block(log: "Log", buffer: memoryview, copy: int, number: int) -> None:
    first, body = block(log, number)
    if not first:
        raise OSError("neither copy of a block can be read any more")
    buffer[HEAD : HEAD + len(body)] = body
    version = PACKED if struct.unpack_from("<H", body)[0] & 511 > PLAIN_RECORD else VERSION
    length = seal(buffer, GAMES, len(body), log.device, number, first, version)
    _write(log, slot(copy, number), buffer, length)


def _write(log: "Log", offset: int, buffer: memoryview, length: int) -> None:
    """Write whole blocks, and read them back: it is the read that empties the sector cache."""
    size = (length + BLOCK - 1) // BLOCK * BLOCK
    buffer[length:size] = b"\xff" * (size - length)
    view = memoryview(buffer)[:size]
    written = crc32(view[: length - 4]), bytes(view[length - 4 : length])
    if not log.file:
        raise OSError("there is no file")
    log.file.seek(offset)
    log.file.write(view)
    try:
        read(log, offset, view)
    except Unreadable:
        raise OSError("the file can't be read back")
    if (crc32(view[: length - 4]), bytes(view[length - 4 : length])) != written:
        raise OSError("the file did not keep a write")
