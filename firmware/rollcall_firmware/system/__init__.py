"""Screens that belong to no game, and that several scenes have."""
