"""What every screen draws with, and the actions that it is given."""
