"""A sort for long lists. MicroPython's own takes quadratic time on one that is nearly in order."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVar

    T = TypeVar("T")


def in_order(items: "Iterable[T]", key: "Callable[[T], int]") -> "list[T]":
    """By a key that is never negative. Equals keep their order, which MicroPython's do not."""
    pairs, shift = [(key(item), item) for item in items], 0
    largest = max([0] + [number for number, _ in pairs])
    while largest >> shift:  # a radix sort, by bytes
        piles: "list[list[tuple[int, T]]]" = [[] for _ in range(256)]
        for pair in pairs:
            piles[pair[0] >> shift & 255].append(pair)
        pairs, shift = [pair for pile in piles for pair in pile], shift + 8
    return [item for _, item in pairs]
