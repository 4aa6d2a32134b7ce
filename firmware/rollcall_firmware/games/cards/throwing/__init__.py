"""Cards: simulated throws."""
