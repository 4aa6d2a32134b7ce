"""Puts each definition into a file: the kernel's, a scene's own, or one that scenes share.

It starts with a shared file for each set of scenes that have something in common, which wastes
nothing, but would have a scene load dozens. Then, for as long as it does more good than harm, it
joins two of them, or has a scene take its own copy of what it needs from one.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from .definitions import Definition
from .reach import needs, reached

KERNEL = "kernel"
# Every cost is counted in bytes loaded by one scene.
_IMPORT = 1500  # finding a file takes as long as these
_HELD = 450  # and its own tables take as much heap as these
_DRIVE = 8  # for each byte of the drive
_FOR_COPIES = 20_000  # bytes of the drive
_FILE = 900  # bytes of the drive, for a file's own list of names and the end of its last block


@dataclass(eq=False)
class File:
    name: str
    definitions: set[Definition]
    beside: "list[File]"  # the files that it imports from, and those that they do
    is_shared: bool = False


@cache
def size(definition: Definition) -> int:
    """Roughly, in bytes of bytecode."""
    nodes = [node for statement in definition.statements for node in ast.walk(statement)]
    texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
    letters = sum(len(text) for text in texts if isinstance(text, str | bytes))
    return letters + 5 * sum(isinstance(node, ast.expr) for node in nodes) // 2


def _ours(roots: list[Definition]) -> set[Definition]:
    return {definition for definition in reached(roots) if not definition.is_import}


class _Copying(NamedTuple):
    scene: int
    files: list[int]
    gain: int
    drive: int  # the bytes that it would take there


class _Sharing:
    """A set of scenes is a number, with a bit for each. A file's scenes load all that it needs."""

    def __init__(self, wants: list[set[Definition]], weights: list[int]) -> None:
        self._weights = weights
        self._wanted_by: dict[Definition, int] = defaultdict(int)
        for scene, definitions in enumerate(wants):
            for definition in definitions:
                self._wanted_by[definition] |= 1 << scene
        self.files: dict[int, set[Definition]] = defaultdict(set)  # by the scenes that load each
        for definition, scenes in self._wanted_by.items():
            if scenes.bit_count() > 1:
                self.files[scenes].add(definition)
        self._needs = {it: set(needs(it)) for it in self._wanted_by}
        self._weight = cache(self._weigh)
        self._survey()

    def improve(self) -> None:
        """Copies come last: while the files are many and tiny, each alone seems worth copying."""
        self._join_files()
        spare = _FOR_COPIES
        while offers := [it for it in self._copies() if it.drive <= spare]:
            best = max(offers, key=lambda it: it.gain / max(it.drive, 1))
            spare -= best.drive
            self._move({old: old - best.scene for old in best.files})
        self._join_files()

    def _join_files(self) -> None:
        count = 0
        while count != (count := len(self.files)):
            for scenes in sorted(self.files, key=lambda scenes: (self._sizes[scenes], scenes)):
                if scenes in self.files:
                    self._join(scenes)

    def _weigh(self, scenes: int) -> int:
        return sum(weight for bit, weight in enumerate(self._weights) if scenes >> bit & 1)

    def _survey(self) -> None:
        """Each file's size, and the files that it needs, itself among them."""
        home = {it: scenes for scenes, definitions in self.files.items() for it in definitions}
        self._sizes = {scenes: sum(map(size, its)) for scenes, its in self.files.items()}
        self._under: dict[int, set[int]] = {}
        for scenes in sorted(self.files, key=int.bit_count, reverse=True):
            needed = set().union(*(self._needs[it] for it in self.files[scenes]))
            others = {home[it] for it in needed if it in home} - {scenes}
            self._under[scenes] = {scenes}.union(*(self._under[other] for other in others))

    def _cost(self, scenes: int, total: int) -> int:
        loading = _IMPORT * scenes.bit_count() + (total + _HELD) * self._weight(scenes)
        return loading + _DRIVE * (total + _FILE)

    def _joining(self, one: int, other: int) -> int:
        """What it would add to the cost, if the scenes of each loaded both."""
        moved = self._under[one] | self._under[other]
        after: dict[int, int] = defaultdict(int)
        for scenes in moved:
            after[scenes | one | other] += self._sizes[scenes]
        for scenes in after.keys() & self.files.keys() - moved:
            after[scenes] += self._sizes[scenes]
            moved.add(scenes)
        before = sum(self._cost(scenes, self._sizes[scenes]) for scenes in moved)
        return sum(self._cost(*file) for file in after.items()) - before

    def _join(self, scenes: int) -> None:
        """To the file that suits it best, if that is worth it."""
        others = [other for other in self.files if other != scenes and other & scenes]
        change, other = min([(0, 0), *((self._joining(scenes, it), it) for it in others)])
        if change:
            moved = self._under[scenes] | self._under[other]
            self._move({old: old | scenes | other for old in moved})

    def _copies(self) -> Iterator[_Copying]:
        """Each way for a scene to do without a file, and so without those that need that one."""
        for scene in (1 << bit for bit in range(len(self._weights))):
            loaded = sorted(scenes for scenes in self.files if scenes & scene)
            wanted = {scenes: self._wanted(scenes, scene) for scenes in loaded}
            for first in loaded:
                left = [scenes for scenes in loaded if first in self._under[scenes]]
                waste = sum(self._sizes[scenes] - wanted[scenes] + _HELD for scenes in left)
                drive = sum(wanted[scenes] - _FILE * (scenes.bit_count() == 2) for scenes in left)
                yield _Copying(
                    scene, left, _IMPORT * len(left) + self._weight(scene) * waste, drive
                )

    def _wanted(self, file: int, scene: int) -> int:
        return sum(size(it) for it in self.files[file] if self._wanted_by[it] & scene)

    def _move(self, changes: dict[int, int]) -> None:
        """Give files other scenes. One that has a single scene is that scene's own."""
        for old, definitions in [(old, self.files.pop(old)) for old in changes]:
            scenes = changes[old]
            if scenes.bit_count() > 1:
                self.files[scenes] |= definitions
        self._survey()


def place(
    kernel_roots: list[Definition], mains: dict[str, Definition], weights: dict[str, int]
) -> list[File]:
    """The kernel's file, the shared ones, and each scene's. No scene loads a definition twice.

    `weights` has how many times a byte counts, for the scenes that have little room.
    """
    kernel = File(KERNEL, _ours(kernel_roots), [])
    wants = [_ours([main]) - kernel.definitions for main in mains.values()]
    sharing = _Sharing(wants, [weights.get(name, 1) for name in mains])
    sharing.improve()
    order = sorted(sharing.files, key=lambda scenes: (-scenes.bit_count(), scenes))
    shared = [File(f"s{n}", sharing.files[scenes], [], True) for n, scenes in enumerate(order, 1)]
    own = []
    for bit, (name, wanted) in enumerate(zip(mains, wants, strict=True)):
        loaded = [sharing.files[scenes] for scenes in order if scenes >> bit & 1]
        own.append(File(name, wanted.difference(*loaded), []))
    for file in shared + own:
        needed = {
            it for definition in file.definitions for it in needs(definition)
        } - file.definitions
        direct = [it for it in (kernel, *shared) if it is not file and it.definitions & needed]
        every = {*direct}.union(*(it.beside for it in direct))
        file.beside = [it for it in (kernel, *shared) if it in every]
    return [kernel, *shared, *own]
