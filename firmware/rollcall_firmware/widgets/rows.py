"""What a list shows."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Rows(Protocol):
        def __len__(self) -> int: ...

        def __getitem__(self, __index: int) -> "Row": ...


class Row:
    def __init__(
        self, label: str, value: str, note: str, choose: "Callable[[], object] | None" = None
    ) -> None:
        """The value is shown at the label's right. With no `choose`, it is only there to read."""
        self.label, self.value, self.note, self.choose = label, value, note, choose
