"""The exact solver of the sheet game under any rules, and the maker of the coach's table.

It adds in a fixed order and packs in integers, so a rebuild should give the same bytes on any
machine. See docs/developing/coach.md.
"""
