"""Saves, settings and the log of games, safe against a power cut. See docs/storage.md."""

from .layout import (
    CAPACITY,
    DAMAGED,
    FILE_NAME,
    FILE_SIZE,
    FOREIGN,
    MAX_RECORD,
    MAX_VALUES,
    MISSING,
    NEWER,
    UNWRITABLE,
)
from .store import Store

__all__ = [
    "CAPACITY",
    "DAMAGED",
    "FILE_NAME",
    "FILE_SIZE",
    "FOREIGN",
    "MAX_RECORD",
    "MAX_VALUES",
    "MISSING",
    "NEWER",
    "UNWRITABLE",
    "Store",
]
