"""The games that a maker has added to this checkout. Each has its rules in a folder here.

Home, Scores, power-on, the linker and text play go by this list. The log, the archive and the
browser edition never hear of it. The linker leaves out whatever is under `if ADDED` while it is
empty. docs/developing/tutorial.md adds a game.
"""

# Each game's key, which names its modules and its save, and its note on Home, of up to 25 letters.
ADDED: "tuple[tuple[str, str], ...]" = ()
