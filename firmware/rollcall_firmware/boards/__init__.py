"""The only firmware that touches pins, USB or the drive."""
