"""Copies facts out of the objects of code that is about to be unloaded."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Facts:
    """Another object's attributes, without its methods."""


def copied(value: "Any") -> "Any":
    """A copy with each object as Facts. A list is copied shallowly: keep objects out of it."""
    if isinstance(value, tuple):
        return tuple([copied(part) for part in value])
    if isinstance(value, list):
        return value.copy()
    if not hasattr(value, "__dict__"):
        return value
    facts = Facts()
    for name, part in value.__dict__.items():
        setattr(facts, name, copied(part))
    return facts
