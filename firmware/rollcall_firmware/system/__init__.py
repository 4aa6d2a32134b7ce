"""Home, scores, settings and notices."""
