"""Packs clips into the file that sound/clips.py reads. It is little-endian:

    magic       RCV2
    table       331 slots of a u32 key and a u32 offset. A key is the name's CRC-32 shifted right
                by 3. Probing is linear from key mod 331, and key 0 is an empty slot
    codes       each is a u8 size, and the start of a raw deflate stream: the whole bytes of its
                Huffman codes
    each clip   a u16 count of samples, its blocks, and the low 16 bits of the samples' CRC-32
    each block  a u24, which is its stream's whole size times 8,192 plus its codes' offset. Then
                the rest of the stream, of up to 1,148 unsigned samples

A board can't inflate more at once. With codes of its own in every block, the file would be 30 kB
larger.
"""

import struct

from rollcall_firmware.kernel.sound.clips import CODES_END, MAGIC, SLOTS, checksum, key

from .deflating import deflate_together
from .encoding import BLOCK


def _blocks(samples: bytes) -> list[bytes]:
    return [samples[at : at + BLOCK] for at in range(0, len(samples), BLOCK)]


def pack(clips: dict[str, bytes]) -> bytes:
    """From each clip's samples."""
    if len(clips) >= SLOTS or len(set(map(key, clips))) < len(clips):
        raise ValueError("there are too many clips for the table, or two names have one key")
    blocks = [block for samples in clips.values() for block in _blocks(samples)]
    streams = dict(zip(blocks, deflate_together(blocks), strict=True))
    start, body, codes = len(MAGIC) + 8 * SLOTS, b"", {}
    for shared in dict.fromkeys(stream.shared for stream in streams.values()):
        codes[shared] = start + len(body)
        body += bytes([len(shared)]) + shared
    if max(codes.values()) >= CODES_END:
        raise ValueError("the clips need more Huffman codes than the file has room for")
    table = [(0, 0)] * SLOTS
    for name, samples in clips.items():
        slot = key(name) % SLOTS
        while table[slot][0]:
            slot = (slot + 1) % SLOTS
        table[slot] = key(name), start + len(body)
        body += struct.pack("<H", len(samples))
        for shared, own in map(streams.__getitem__, _blocks(samples)):
            size = len(shared) + len(own)
            body += (size * CODES_END + codes[shared]).to_bytes(3, "little") + own
        body += struct.pack("<H", checksum(samples))
    return MAGIC + b"".join(struct.pack("<II", *entry) for entry in table) + body
