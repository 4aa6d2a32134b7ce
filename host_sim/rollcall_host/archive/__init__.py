"""The PC's archive of games: one SQLite file in the data folder. See docs/playing/scores.md."""

from .opening import open_archive

__all__ = ["open_archive"]
