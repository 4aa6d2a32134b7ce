"""Moves the store's journal into its file."""

from rollcall.store.upkeep.checkpoint import checkpoint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.bare import BareStore


def main(store: "BareStore") -> None:
    checkpoint(store)
