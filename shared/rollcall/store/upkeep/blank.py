"""The file as it is installed."""

from rollcall.store.layout import COPY_A, COPY_B, EMPTY_FRAME, FILE_SIZE, STATE, seal


def blank_image() -> bytes:
    """A file that belongs to no device yet. It adopts the journal that it finds in nvm."""
    state = bytearray(EMPTY_FRAME)
    seal(state, STATE, 0, bytes(6), 0, 0)
    image = bytearray(b"\xff" * FILE_SIZE)
    for copy in (COPY_A, COPY_B):
        image[copy : copy + EMPTY_FRAME] = state
    return bytes(image)
