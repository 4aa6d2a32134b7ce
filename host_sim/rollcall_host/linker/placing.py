"""Puts each definition into a file: the kernel's, a scene's own, or one that scenes share."""

import ast
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from .definitions import Definition
from .reach import needs, reached
from .sharing import share

KERNEL = "kernel"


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


def _shared(wants: list[set[Definition]], beside: list[int]) -> dict[int, set[Definition]]:
    """The shared files, by the scenes that load each, which have a bit each."""
    piece_of: Counter[Definition] = Counter()
    for scene, definitions in enumerate(wants):
        piece_of.update(dict.fromkeys(definitions, 1 << scene))
    sizes: Counter[int] = Counter()
    needed: dict[int, set[int]] = defaultdict(set)
    for definition, piece in piece_of.items():
        sizes[piece] += size(definition)
        needed[piece] |= {piece_of[it] for it in needs(definition) if it in piece_of}
    file_of, files = share(sizes, needed, beside), defaultdict(set)
    for definition, piece in piece_of.items():
        if piece in file_of:
            files[file_of[piece]].add(definition)
    return files


def place(
    kernel_roots: list[Definition], mains: dict[str, Definition], beside: Mapping[str, int]
) -> list[File]:
    """The kernel's file, the shared ones, and each scene's. No scene loads a definition twice.

    `beside` has the bytes that a scene must leave for something else.
    """
    kernel = File(KERNEL, _ours(kernel_roots), [])
    wants = [_ours([main]) - kernel.definitions for main in mains.values()]
    files = _shared(wants, [beside.get(name, 0) for name in mains])
    order = sorted(files, key=lambda scenes: (-scenes.bit_count(), scenes))
    shared = [File(f"s{n}", files[scenes], [], True) for n, scenes in enumerate(order, 1)]
    own = []
    for bit, (name, wanted) in enumerate(zip(mains, wants, strict=True)):
        loaded = [files[scenes] for scenes in order if scenes >> bit & 1]
        own.append(File(name, wanted.difference(*loaded), []))
    for file in shared + own:
        needed = {
            it for definition in file.definitions for it in needs(definition)
        } - file.definitions
        direct = [it for it in (kernel, *shared) if it is not file and it.definitions & needed]
        every = {*direct}.union(*(it.beside for it in direct))
        file.beside = [it for it in (kernel, *shared) if it in every]
    return [kernel, *shared, *own]
