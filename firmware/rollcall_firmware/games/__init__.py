"""A folder for each game in rollcall/play/modes.py, with its own screens and drawing."""
