"""The sheet game."""
