"""Working out, at power-on, what the file and the journal hold. A board then lets go of this.

Flashing CircuitPython doesn't erase nvm, so it may hold part of a Pico W's image or MicroPython's
files. It is taken over, with no message, only if the file is blank and nvm has no trace of a
journal: until the first checkpoint, even a damaged journal is the only copy of the saves. Only nvm
is written, so this works while the PC has the drive. Left-over bytes that look like a handover
request leave the drive to the PC for that one start.
"""

import struct
from binascii import crc32

from rollcall.store.journal import GAME, OVERHEAD
from rollcall.store.layout import (
    COPY_A,
    COPY_B,
    DAMAGED,
    EMPTY_FRAME,
    FOREIGN,
    JOURNAL,
    JOURNAL_END,
    NEWER,
    RESIDUE,
    SECTOR,
    SEPARATOR,
    UNWRITABLE,
    Unreadable,
    unseal,
)
from rollcall.store.reading import read_state, resume

from .checkpoint import mend
from .salvage import salvage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.bare import BareStore
    from rollcall.store.journal import Journal
    from rollcall.store.log import Log

_GAP = 8  # left after a torn entry, so that the next one's bytes can't complete it by chance
_HEADER_START = JOURNAL + b"\x01\x18\x00"  # the kind, the version and the length


def open_store(store: "BareStore") -> None:
    log, journal = store.log, store.journal
    unfinished, uneven = _load_state(store)
    header = None
    try:
        header = _header(journal)
    except Unreadable as error:
        if not unfinished or error.args[0] == NEWER:
            store.nvm_fault = error.args[0]
    blank = store.installed and not (log.device or log.fault or uneven)
    if blank and store.nvm_fault == FOREIGN and _is_left_over(journal):
        store.nvm_fault = ""  # so a journal is started. A cut leaves nvm left over, or unstarted
    if log.fault in (DAMAGED, FOREIGN) and not log.device:
        salvage(log, header[0] if header else b"")
    if header and log.device in (b"", header[0]) and header[1] >= journal.generation:
        if header[1] > journal.generation and store.installed:
            store.notice = DAMAGED  # the file was replaced by a blank or an older one
        log.device, journal.generation, last = header
        log.last = max(log.last, last)
        try:
            _replay(journal, store.values, log)
        except Unreadable:
            store.nvm_fault = DAMAGED
    elif header and not (unfinished or is_empty(journal)):
        store.nvm_fault = FOREIGN
    log.device = log.device or store.entropy(6)
    store.saving = not store.nvm_fault and log.fault != NEWER
    try:
        if store.saving and not journal.started:
            journal.start(store.buffer, log.device, log.last)
        if uneven and store.installed and not store.needs_wipe:
            mend(log, store.buffer, log.last)
    except OSError:
        store.saving = journal.started
        store.notice = UNWRITABLE
    store.last_saved = log.last


def _load_state(store: "BareStore") -> "tuple[bool, bool]":
    """Return whether nvm may be half erased, and whether the two states differ."""
    log = store.log
    found: "list[tuple[int, bytes, int]]" = []
    faults = []
    for copy in (COPY_A, COPY_B):
        try:
            device, generation, last, body = read_state(log, copy, store.buffer)
        except Unreadable as error:
            faults.append(error.args[0])
            if error.args[0] == NEWER and not found:
                break
            continue
        found.append((copy, device, generation))
        if len(found) == 1:
            log.base = (device, generation)
            if len(body) >= 4:  # a blank file's state is empty
                fields = bytes(body[4:]).split(SEPARATOR.encode())
                for at in range(1, len(fields), 2):
                    store.values[fields[at - 1]] = fields[at]
                log.device, store.journal.generation = device, generation
                resume(log, struct.unpack_from("<I", body)[0], last)
    if not found:
        if store.installed or NEWER in faults:
            log.fault = NEWER if NEWER in faults else DAMAGED if DAMAGED in faults else FOREIGN
        return False, False
    if len(found) == 2:
        differ = found[0][1:] != found[1][1:]
        return differ, differ
    # Only a wipe goes on to erase nvm while state B is unreadable.
    wiping = found[0] == (COPY_A, log.device, 0)
    if NEWER in faults and not wiping:
        log.fault = NEWER
    return wiping, True


def _header(journal: "Journal") -> "tuple[bytes, int, int] | None":
    """The device, generation and last serial, or None if no journal was ever started."""
    data = journal.nvm[0:EMPTY_FRAME]
    try:
        return unseal(data, JOURNAL)[:3]
    except Unreadable as error:
        # Half-programmed or half-erased bytes have every 1 bit that they should have.
        torn = all(data[index] & byte == byte for index, byte in enumerate(JOURNAL))
        if torn and error.args[0] != NEWER and is_empty(journal):
            return None
        raise


def _is_left_over(journal: "Journal") -> bool:
    """Whether nvm holds only what another firmware left there, with no trace of a journal."""
    if hasattr(journal.nvm, "is_a_file"):  # on a PC, where only its owner can have filled it
        return False
    data = bytes(journal.nvm[0:JOURNAL_END])
    if sum(data[at] == byte for at, byte in enumerate(_HEADER_START)) > 3:
        return False
    # An entry's CRC can't be checked without the header, so this goes by an entry's shape.
    separator = SEPARATOR.encode()
    for at in range(EMPTY_FRAME, JOURNAL_END - OVERHEAD):
        end = at + data[at] + (data[at + 1] << 8)
        if at + OVERHEAD < end <= JOURNAL_END and 30 <= data[at + 3] < 127:
            body = data[at + 3 : end - 4]
            if min(body) >= 30 and max(body) < 127:
                fields = body.split(separator)
                if len(fields) % 3 == 0 and not fields[1].strip(b"0123456789 -"):
                    return False
    return True


def is_empty(journal: "Journal") -> bool:
    return not bytes(journal.nvm[EMPTY_FRAME:JOURNAL_END]).rstrip(b"\xff")


def _replay(journal: "Journal", values: "dict[bytes, bytes]", log: "Log") -> None:
    """Apply every entry. Past a lost one, only games are taken, and Unreadable is raised."""
    data = bytes(journal.nvm[0:SECTOR])
    journal.reset(data)
    used = len(data[:JOURNAL_END].rstrip(b"\xff"))
    seed, keys, key, sequence = journal.seed, journal.keys, b"", 0
    separator, game = SEPARATOR.encode(), GAME.encode()
    at = good = EMPTY_FRAME
    whole = True
    while at < used:
        end = at + data[at] + (data[at + 1] << 8)
        if end > JOURNAL_END or end <= at + OVERHEAD or crc32(data[at:end], seed) != RESIDUE:
            at += 1
            continue
        if data[at + 2] != sequence & 255:
            whole = False
        sequence += 1
        fields = data[at + 3 : end - 4].split(separator)
        at = good = end
        try:
            while fields:
                text, number, name = fields.pop(), fields.pop(), fields.pop()
                if name == game:
                    serial, day, total = [int(word) for word in number.split()]
                    if serial > log.last:
                        log.add(serial, day, total, text)
                elif whole:
                    if name:
                        key = name
                        keys.add(key)
                    values[key] = values[key][: int(number)] + text if number else text
        except (ValueError, LookupError):
            whole = False
    journal.end = good if good >= used else used + _GAP
    journal.key, journal.sequence = key, sequence
    journal.started = whole
    if not whole:
        raise Unreadable(DAMAGED)
