"""What the firmware asks of its surroundings, for type checkers. It is not installed."""
