"""Cards and Table. None of it is needed for a first Daily, so bridge.py lists it under LATER."""
