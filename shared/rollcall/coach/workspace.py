"""Where the coach's working lists come from. A board lends it a buffer, to spare its heap."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LENT_BYTES = 8144  # all that a Coach and its Reasons ask for


class Workspace:
    def __init__(self, lent: "Any" = b"") -> None:
        """Whatever doesn't fit in the memoryview `lent` is made on the heap."""
        self.left = lent

    def numbers(self, count: int) -> "list[int]":
        """Or what works as one, holding anything at first."""
        lent = self._take(4 * count)
        return lent.cast("i") if lent else [0] * count

    def small_numbers(self, count: int) -> memoryview:
        """The same, for numbers under 256."""
        return self._take(count) or memoryview(bytearray(count))

    def _take(self, size: int) -> "Any":
        if size > len(self.left):
            return None
        taken, self.left = self.left[:size], self.left[size + -size % 4 :]
        return taken
