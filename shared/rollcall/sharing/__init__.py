"""A result that travels: link.py writes it, and is all that a board needs.

reading.py reads it back, text.py is the message around it, and comparing.py sets it beside
another game on the same dice. docs/developing/history.md describes the format.
"""
