"""What several scenes share of each game: its views, its drawing, and the ways into it."""
