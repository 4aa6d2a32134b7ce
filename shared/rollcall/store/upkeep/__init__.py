"""What the store does rarely: opening, checkpoints and wipes. A board loads it only for those."""
