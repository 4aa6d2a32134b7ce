"""The exact solver of the sheet game under any rules, and the maker of the coach's table.

See docs/developing/coach.md.
"""
