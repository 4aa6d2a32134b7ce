"""A result that travels: link.py writes it, and is the only file here that a board loads.

reading.py reads it back, text.py is the message around it, and comparing.py sets it beside
another game on the same dice. docs/sharing.md describes the format.
"""
