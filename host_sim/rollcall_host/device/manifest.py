"""Tells the files that some release installed from those that the owner added or edited.

A file's fingerprint is the CRC-32 of its path and its contents. The manifest on a drive is a line
that names its format, and then the fingerprints, four bytes each: a Pico has no room for names.
"""

import zlib
from pathlib import Path

FILE_NAME = "lib/rollcall_firmware/installed.crc"
_HEADER = b"Roll Call files 1\n"
_SIZE = 4


def fingerprint(name: str, data: bytes) -> bytes:
    """FAT ignores letter case, and some PCs change it."""
    return zlib.crc32(name.lower().encode(errors="replace") + b"\0" + data).to_bytes(_SIZE, "big")


def listing(files: dict[str, bytes]) -> bytes:
    return _HEADER + b"".join(fingerprint(name, data) for name, data in files.items())


def fingerprints_on(drive: Path) -> set[bytes]:
    """A manifest in an unknown format vouches for nothing, so that nothing is lost."""
    path = drive / FILE_NAME
    data = path.read_bytes() if path.is_file() else b""
    if not data.startswith(_HEADER):
        return set()
    known = fingerprint(FILE_NAME, data) + data[len(_HEADER) :]
    return {known[at : at + _SIZE] for at in range(0, len(known), _SIZE)}
