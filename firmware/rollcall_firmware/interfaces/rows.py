"""What a list shows."""

from collections.abc import Callable
from typing import Protocol

# A row's label, a value shown at its right, a note, and what choosing it does.
Row = tuple[str, str, str, Callable[[], object]]


class Rows(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> Row: ...
