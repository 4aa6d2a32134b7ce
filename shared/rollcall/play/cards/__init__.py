"""Playing the cards game."""
