"""The cards game before and after it is played, and its menu."""
