"""The cards game in words."""
