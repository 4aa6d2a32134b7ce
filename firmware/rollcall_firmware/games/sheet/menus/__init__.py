"""The sheet game before and after it is played, and its menu."""
