"""Writes a file's definitions out as one module, and keeps the way back to the checkout's lines."""

import ast
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .definitions import Definition, Symbol
from .placing import KERNEL, File, size
from .scopes import spelling
from .stripping import starts

# CircuitPython collects garbage after each import that ends well, which takes as long as loading
# 8 kB. So a file ends by raising itself, and whatever asked for it catches it.
_ESCAPE = "raise StopIteration(__import__('sys').modules[{!r}])"
_CATCH = """
for _ in {!r}:
    try:
        __import__(_)
    except StopIteration as _loaded:
        __import__('sys').modules[_] = _loaded.args[0]
"""
# Loading leaves a speck of garbage beside each function. Collected as it goes, the next file fills
# those gaps, which leaves 7 kB more in large pieces. That is slower, so it is for a tight heap.
_IS_TIGHT = "_tight = __import__('gc').mem_free() < {}\n"
_COLLECT = "    if _tight and _ in {!r}:\n        __import__('gc').collect()\n"
_PORTION = 4000  # of code between collections, as placing.size() counts it
_TAKES = 2.3  # bytes of heap for each of those, garbage included
_SPARE = 8000  # bytes. A heap is tight if loading would leave less
_ONE_BYTE = 124  # names that _commonest_first() lists, of the 128 that take a single byte


@dataclass(frozen=True)
class Line:
    path: Path
    number: int


@dataclass(frozen=True)
class Linked:
    source: str
    origins: dict[int, Line]  # by the line of each statement in `source`


def _in_order(definitions: Collection[Definition]) -> list[Definition]:
    return sorted(definitions, key=lambda it: (it.rank, [symbol.name for symbol in it.symbols]))


def scope_of(file: File) -> list[Symbol]:
    """What the file defines, and what that names."""
    symbols = []
    for definition in _in_order(file.definitions):
        symbols += definition.symbols
        symbols += [symbol for uses in definition.all_uses() for _, symbol in uses.globals]
    return list(dict.fromkeys(symbols))


def _commonest_first(file: File) -> str:
    """Code that is never run, and takes no room, but is the first to use the commonest names.

    The compiler numbers names as it meets them, and only the first 128 take a single byte.
    """
    uses = [uses for definition in _in_order(file.definitions) for uses in definition.all_uses()]
    counts = Counter(symbol.short for each in uses for _, symbol in each.globals)
    counts.update(getattr(node, spelling(node)) for each in uses for node in each.attributes)
    counts.update(
        getattr(it.nodes[0], spelling(it.nodes[0]))
        for each in uses
        for it in each.variables
        if it.is_argument
    )
    names = [name for name, _ in counts.most_common(_ONE_BYTE)]
    return f"while 1:\n break\n {'.'.join(names)}\n" if len(counts) > _ONE_BYTE else ""


def _classes_in(definition: Definition) -> list[ast.ClassDef]:
    """One with no methods is only data, and may outlive its file."""
    statements = definition.statements if definition.methods else []
    return [it for it in statements if isinstance(it, ast.ClassDef)]


def open_classes(definitions: Collection[Definition]) -> None:
    """Give each its own dictionary as an attribute, for the kernel to empty."""
    for owner in (it for definition in definitions for it in _classes_in(definition)):
        (listing,) = ast.parse("__own__ = locals()").body
        owner.body.append(ast.copy_location(listing, owner))


def _loading_shared(scene: File) -> str:
    sizes = {it.name: sum(map(size, it.definitions)) for it in scene.beside if it.is_shared}
    pauses, portion = [], 0
    for name, more in sizes.items():
        portion += more
        if portion >= _PORTION:
            pauses.append(name)
            portion = 0
    loading = _CATCH.format(tuple(sizes)) if sizes else ""
    if not pauses:
        return loading
    needed = _SPARE + int(_TAKES * (sum(sizes.values()) + sum(map(size, scene.definitions))))
    return _IS_TIGHT.format(needed) + loading + _COLLECT.format(tuple(pauses))


def write(
    file: File, scopes: dict[File, list[Symbol]], ending: str, by_kernel: Collection[str]
) -> Linked:
    """`by_kernel` are the files that the kernel loads."""
    head = "" if file.is_shared else _loading_shared(file)
    imports = {symbol.definition for symbol in scopes[file] if symbol.definition.is_import}
    for other in file.beside:
        has = set(other.definitions)
        if other.name == KERNEL:  # some of CircuitPython's modules are first sought on the drive
            has |= imports & {symbol.definition for symbol in scopes[other]}
        imports -= has
        if wanted := [symbol.short for symbol in scopes[file] if symbol.definition in has]:
            head += f"from {other.name} import {', '.join(wanted)}\n"
    classes = [it.symbols[0].short for it in _in_order(file.definitions) if _classes_in(it)]
    if classes and file.name != KERNEL:
        head += f"_classes = {' '.join(classes)!r}\n"
    body = ast.parse(_commonest_first(file) + head).body
    origins: list[Line | None] = [None for _ in starts(ast.Module(body, []))]
    for definition in _in_order(imports | file.definitions):
        body += definition.statements
        numbers = starts(ast.Module(definition.statements, []))
        origins += [Line(definition.source.path, number) for number in numbers]
    body += ast.parse(
        ending + _ESCAPE.format(file.name) * (file.name in by_kernel or file.is_shared)
    ).body
    source = ast.unparse(ast.Module(body, [])) + "\n"
    lines = zip(starts(ast.parse(source)), origins, strict=False)
    return Linked(source, {number: line for number, line in lines if line})
