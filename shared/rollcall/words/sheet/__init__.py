"""The sheet game in words."""
