"""Where CircuitPython keeps things in the flash, which is the same on a Pico and a Pico 2."""

import struct

FLASH_ADDRESS = 0x1000_0000
NVM_START = 0xF_F000
DRIVE_START = 0x10_0000

BLOCK_SIZE = 512
DIRECTORY_ENTRY_SIZE = 32
BOOT_SIGNATURE = b"\x55\xaa"
# Reserved blocks, number of FATs, root directory entries, blocks in a FAT.
BOOT_RECORD = struct.Struct("<14xHBH3xH")
# Target address and payload size.
UF2_HEADER = struct.Struct("<12xII12x")


def flash_from_uf2(image: bytes, flash_size: int) -> bytes:
    """The flash of a new Pico once `image` has been dropped on it."""
    flash = bytearray(b"\xff" * flash_size)
    for block in range(0, len(image), BLOCK_SIZE):
        address, size = UF2_HEADER.unpack_from(image, block)
        source, target = block + UF2_HEADER.size, address - FLASH_ADDRESS
        flash[target : target + size] = image[source : source + size]
    return bytes(flash)


def region_starts(flash: bytes) -> dict[str, int]:
    """The offset of each region. Only the root counts as "directory": folders are "data"."""
    starts = {"firmware": 0, "nvm": NVM_START, "boot": DRIVE_START}
    boot_block = flash[DRIVE_START : DRIVE_START + BLOCK_SIZE]
    if boot_block.endswith(BOOT_SIGNATURE):
        reserved, fats, entries, fat_blocks = BOOT_RECORD.unpack_from(boot_block)
        starts["FAT"] = DRIVE_START + reserved * BLOCK_SIZE
        starts["directory"] = starts["FAT"] + fats * fat_blocks * BLOCK_SIZE
        starts["data"] = starts["directory"] + entries * DIRECTORY_ENTRY_SIZE
    return starts


def regions_touched(starts: dict[str, int], offset: int, size: int) -> tuple[str, ...]:
    ends = [*list(starts.values())[1:], offset + size]
    return tuple(
        name
        for (name, start), end in zip(starts.items(), ends, strict=True)
        if start < offset + size and offset < end
    )
