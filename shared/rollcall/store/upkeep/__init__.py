"""What the store does rarely: opening, checkpoints and wipes."""
