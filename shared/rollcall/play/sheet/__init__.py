"""Playing the sheet game."""
