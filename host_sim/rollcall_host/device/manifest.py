"""Tells the files that some release installed from those that the owner added or edited.

A file's fingerprint is the CRC-32 of its path and its contents. The manifest on a drive is a line
that names its format, and then the fingerprints, four bytes each: a Pico has no room for names.
"""

import zlib
from pathlib import Path

FILE_NAME = "lib/rollcall_firmware/installed.crc"
_HEADER = b"Roll Call files 1\n"
_SIZE = 4
# What release 0.1.0 put in our folders. It left no manifest.
_FIRST_RELEASE = """
bf98868f d15c7361 89b3bd50 62d3d585 d55f3a56 757062b9 973bdbae 52032db7 6ba62c00 d970bd7d 3160b5b0
a88f1b87 b3af1e4b 8a9026e3 749c6352 b5f3c731 eaf17d5a df67989c 111760e7 b5b53329 88ca9c71 241c4680
0921ed88 a37a32c7 74959ce8 96a37903 f1a29007 6c2d4eb9 0ebe8a3b 164a785b e725ad99 81bddb5e c7998ee0
d0f7c3c6 3b63e9b5 74f6b793 cc411ad9 87570ccd a74424c6 f7f5e730 1c88ac10 cba048d7 9f3366e4 62667a1d
725a5731 2240cbd5 5ad1022a 71d4ef05 a1466d44 726963df 64e12f66 e2ed046c 06867619 6b5c5445 54f8e0ae
5833e302 bf443e57 f1a8d5aa 1f8e9e0b 6dd6d919 e892d825 f73e6673 a96691b4 42cc83bd 52e6b260 45fcaa46
358a9e2c 72a97950 51294749 8d3d9f9d 7b81e6de e668eb04 4065652b 6397d7aa 97a7a38f 83fa3eba defe2300
8744942e ec5d209b b87dd358 6e21347d 47fc723c 5afcb497 2f8d18a6 bd84d4d1 4d1813fe bb3188d1 bb64a1f6
ddbdea48 e3943a49 d970450a 329796cf 6487b236 9b17741f b23a86ab 9a7be4ee 321ea7b4 4ed30e00 d8139cc0
0332b978 83fd5e5e 6020c2be 6bcc5e10 4c26d262 7d8f6e9a 9753b0fe 746fd922 0aeae020 5a64035a f675342e
5caba8b3 48586a43 a43a887b 4cd1896c a5e73881 a9847427 7b59890e 5e5d08bf 695d168f 500399ec ada15c8c
e93b688c f18639d2 3db65c0c ff7fb1b6 00f54ba5 ff50820b 0e872d32 6f30c44a 67450419 117635c3 35230663
d7e49add b3fd908e e439c1e4 11366456 fedef8ab 1670fc41 57603b8b 011e3531 6ff0f0df d3fec849 5406abd8
532d3b87 f061f7b1 8b07c94b
"""


def fingerprint(name: str, data: bytes) -> bytes:
    """FAT ignores letter case, and some PCs change it."""
    return zlib.crc32(name.lower().encode(errors="replace") + b"\0" + data).to_bytes(_SIZE, "big")


def listing(files: dict[str, bytes]) -> bytes:
    return _HEADER + b"".join(fingerprint(name, data) for name, data in files.items())


def fingerprints_on(drive: Path) -> set[bytes]:
    """A manifest in an unknown format vouches for nothing, so that nothing is lost."""
    path = drive / FILE_NAME
    data = path.read_bytes() if path.is_file() else b""
    known = bytes.fromhex(_FIRST_RELEASE)
    if data.startswith(_HEADER):
        known += fingerprint(FILE_NAME, data) + data[len(_HEADER) :]
    return {known[at : at + _SIZE] for at in range(0, len(known), _SIZE)}
