"""Chooses which scenes load each piece of code from a shared file, and which have their own copy.

A copy takes room on the drive. Sharing costs each scene another file to find, and the heap for
whatever else is in that file. This seeks the least cost by small random changes, at first taking
some that do harm. It is seeded and counts in integers, so every machine finds the same answer.

A set of scenes is a number, with a bit for each. A piece is all the code that exactly one set of
scenes wants, and goes by that set. A shared file goes by the set that loads it.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from random import Random

# Every cost is counted in the time that it takes to load a byte.
_FINDING = 1500  # a file
_DRIVE = 300  # a byte of the drive
_FILE = 900  # bytes of the drive, for a file's own list of names and the end of its last block
_HELD = 450  # bytes of the heap, for its tables
# A byte of the heap costs 48 in a scene of 27,000, and 172 in one that is a fifth larger. So the
# fullest scenes come out level, and the small ones take the waste.
_POWER = 8
_CROWDING = 27_000 ** (_POWER - 1) // 6
_TRIES = 1000  # for each piece
_FIRST_SLACK = 400_000  # the most harm that a change may do, at first


@cache
def _each(scenes: int) -> list[int]:
    return [bit for bit in range(scenes.bit_length()) if scenes >> bit & 1]


def _copies(piece: int, file: int) -> int:
    """How many times a piece is on the drive. File 0 is none."""
    return (piece & ~file).bit_count() + (file > 0)


class _Plan:
    def __init__(
        self, sizes: Mapping[int, int], needs: Mapping[int, set[int]], beside: Sequence[int]
    ) -> None:
        """At first nothing is shared."""
        self._sizes = sizes
        self.file_of = dict.fromkeys(sorted(it for it in sizes if it.bit_count() > 1), 0)
        self.files: dict[int, set[int]] = defaultdict(set, {0: set(self.file_of)})
        self._loads = [
            other + sum(sizes[it] for it in sizes if it >> scene & 1)
            for scene, other in enumerate(beside)
        ]
        self._under: dict[int, set[int]] = {}  # all that each needs, itself included
        for it in sorted(self.file_of, key=int.bit_count, reverse=True):
            self._under[it] = {it}.union(*(self._under[need] for need in needs[it] - {it}))
        self._over = {it: {up for up in self._under if it in self._under[up]} for it in self._under}

    def moving(self, pieces: Collection[int], file: int) -> dict[int, int]:
        """Each piece's new file, if those go there. Whoever loads a piece loads all it needs."""
        now = self.file_of
        over = (up for it in pieces if now[it] & ~file for up in self._over[it])
        moves = {it: now[it] & file for it in over if now[it] & ~file}
        under = (down for it in pieces if file & ~now[it] for down in self._under[it])
        moves |= {it: moves.get(it, now[it]) | file for it in under if file & ~now[it]}
        return {it: new if new.bit_count() > 1 else 0 for it, new in moves.items()}

    def attempt(self, moves: Mapping[int, int], slack: int) -> None:
        """Make them, unless that would add more than `slack` to the cost."""
        cost, more = self._effects(moves)
        loads = {scene: self._loads[scene] + it for scene, it in more.items()}
        crowding = sum(it**_POWER - self._loads[scene] ** _POWER for scene, it in loads.items())
        if cost + sum(more.values()) + crowding // _CROWDING <= slack:
            for scene, load in loads.items():
                self._loads[scene] = load
            for piece, file in moves.items():
                self.files[self.file_of[piece]].remove(piece)
                self.files[file].add(piece)
                self.file_of[piece] = file

    def _effects(self, moves: Mapping[int, int]) -> tuple[int, dict[int, int]]:
        """The cost in drive and in files to find, and the bytes more that each scene would load."""
        cost = 0
        by_set: dict[int, int] = defaultdict(int)
        joining: dict[int, int] = defaultdict(int)
        for piece, new in moves.items():
            old, size = self.file_of[piece], self._sizes[piece]
            cost += _DRIVE * size * (_copies(piece, new) - _copies(piece, old))
            by_set[new & ~old & ~piece] += size
            by_set[old & ~new & ~piece] -= size
            joining[new] += 1
            joining[old] -= 1
        for file, count in joining.items():
            had = len(self.files.get(file, ()))
            if file and (made := (had + count > 0) - (had > 0)):
                cost += made * (_DRIVE * _FILE + _FINDING * file.bit_count())
                by_set[file] += made * _HELD
        more: dict[int, int] = defaultdict(int)
        for scenes, size in by_set.items():
            for scene in _each(scenes):
                more[scene] += size
        return cost, more


def _propose(plan: _Plan, piece: int, other: int, random: Random) -> tuple[Collection[int], int]:
    """Some pieces, and a file for them."""
    file, others, luck = plan.file_of[piece], plan.file_of[other], random.random()
    pieces = plan.files[file] if file and random.random() < 0.4 else {piece}
    if luck < 0.3 and file:  # one scene more, or fewer
        scenes = _each(file | piece)
        return pieces, file ^ 1 << scenes[int(random.random() * len(scenes))]
    if luck < 0.4:
        return pieces, piece
    if luck < 0.45:
        return pieces, 0
    if luck < 0.8 or not others & piece:
        return pieces, others
    return pieces | plan.files[others], (file or piece) | others


def share(
    sizes: Mapping[int, int], needs: Mapping[int, set[int]], beside: Sequence[int]
) -> dict[int, int]:
    """The file of each piece that is in one. A scene that doesn't load that has its own copy.

    `beside` has the bytes that each scene must leave for something else.
    """
    plan = _Plan(sizes, needs, beside)
    pieces, random = list(plan.file_of), Random(0)  # only its random() is the same in every Python
    tries = _TRIES * len(pieces)
    for left in range(tries, 0, -1):
        piece, other = (pieces[int(random.random() * len(pieces))] for _ in range(2))
        moved, file = _propose(plan, piece, other, random)
        if (not file or (file & piece).bit_count() > 1) and (moves := plan.moving(moved, file)):
            plan.attempt(moves, int(random.random() * (_FIRST_SLACK * left**2 // tries**2)))
    return {piece: file for piece, file in plan.file_of.items() if file}
