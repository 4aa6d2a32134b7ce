"""The data port."""
