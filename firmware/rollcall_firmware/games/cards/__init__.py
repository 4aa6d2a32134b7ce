"""The cards game: what its two modes share."""
