"""A handheld as the PC meets it: its drive, to install on and examine, and its data port."""
