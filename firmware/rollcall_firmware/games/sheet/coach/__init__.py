"""The coach on the handheld: hints, the trainer and the review."""
