"""A folder for each scene in kernel/scenes.py. No scene imports another."""
