"""One history on every device: who played which games, what counts, and every figure.

A PC and a browser each keep games, behind keeping.py's Keeper. A handheld has only told.py.
docs/developing/history.md has the rules.
"""
