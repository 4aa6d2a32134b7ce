"""A folder for each game in rollcall.play's list, with its own screens and drawing."""
