"""Finding the games in a file whose two states are both lost."""

from rollcall.store.layout import COPY_A, COPY_B, RING, Unreadable
from rollcall.store.reading import games, read_block, resume

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.log import Log


def salvage(log: "Log", device: bytes) -> None:
    """Resume at the device's highest block. With no device, take that of the ring's first block."""
    blocks = last = 0
    for copy in (COPY_A, COPY_B):
        for place in range(RING):
            try:
                owner, number, first, body = read_block(log, copy, place)
            except Unreadable:
                continue
            device = device or owner
            if owner == device and number >= blocks:
                blocks, last = number + 1, first - 1 + sum(1 for _ in games(first, bytes(body)))
    if blocks:
        log.device = device
        resume(log, blocks, last)
