"""Pass and play, and the scorepad."""
