"""The sheet game. These names are the engine's public surface; see docs/developing/engine.md."""

from rollcall.errors import IllegalMove

from .game import Game
from .lines import LINES
from .table import daily_table, practice_table
from .variants import points

__all__ = ["LINES", "Game", "IllegalMove", "daily_table", "points", "practice_table"]
