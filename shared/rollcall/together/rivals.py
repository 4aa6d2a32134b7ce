"""The computer's seats in pass and play. They come last, and each is written as its level's letter.

coach/rival.py chooses their moves.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LEVELS = "bcsp"  # the weakest first
TITLES = ("Beginner", "Casual", "Strong", "Perfect")
TO_WIN = "sp"  # those that play for the best chance, once they know what they need
WITH_RIVALS = "T2P"  # how such a game's record begins
RIVALS_AT = 11  # in that record
LADDER = "rivals"  # a player's figure: games and wins against each level in turn


def title(level: str) -> str:
    return TITLES[LEVELS.index(level)]


def level_named(name: str) -> str:
    """The letter of a level that someone has typed."""
    names = [each.lower() for each in TITLES]
    if not isinstance(name, str) or name.lower() not in names:
        raise ValueError("there is no rival %r; the levels are %s" % (name, ", ".join(names)))
    return LEVELS[names.index(name.lower())]


def rivals_in(record: str) -> str:
    """From the text of any game's record."""
    return record[RIVALS_AT:].partition("-")[0] if record[:3] == WITH_RIVALS else ""


def name_for(level: str, taken: "Sequence[str]") -> str:
    """Its level, with a number if someone at the table has that name already."""
    name, number = title(level), 1
    while name.lower() in [other.lower() for other in taken]:
        number += 1
        name = "%s %d" % (title(level), number)
    return name


def with_rivals(record: str, called: "Sequence[str]") -> "list[str]":
    """`called` has a name for each seat of a game of several. Any rivals' are put right."""
    rivals = rivals_in(record)
    names = list(called[: len(called) - len(rivals)])
    for level in rivals:
        names.append(name_for(level, names))
    return names


def rungs(ladder: "Sequence[int]") -> "list[tuple[str, int, int]]":
    """For each level: its title, the games against it, and how many were won."""
    return [(name, ladder[2 * at], ladder[2 * at + 1]) for at, name in enumerate(TITLES)]


def climb(ladder: "list[int]", rivals: str, totals: "Sequence[int]", seat: int) -> None:
    """Add a person's game. It is won against a level if no rival of that level scored more."""
    theirs = list(zip(rivals, totals[len(totals) - len(rivals) :]))
    for place, level in enumerate(LEVELS):
        if level in rivals:
            ladder[2 * place] += 1
            ladder[2 * place + 1] += totals[seat] >= max([n for it, n in theirs if it == level])
