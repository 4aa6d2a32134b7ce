"""One player's games as a CSV or JSON file. docs/developing/history.md has the formats.

rows.py finds a file's rows, claims.py makes games of them, and writing.py writes one.
"""

FORMAT = "rollcall-1"


class BadFile(ValueError):
    """The whole file is refused, and nothing has changed. The message is for the user."""
