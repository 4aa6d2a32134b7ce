"""Opens the coach's table."""

from rollcall.coach.value_table import PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


def open_table() -> "BinaryIO | None":
    try:
        return open(PATH, "rb")
    except OSError:
        return None
