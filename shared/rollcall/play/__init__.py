"""What a player does, on any face: games in progress, standings and settings."""
