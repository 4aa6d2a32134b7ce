"""Writes a file's definitions out as one module, and keeps the way back to the checkout's lines."""

import ast
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .definitions import Definition, Symbol
from .placing import KERNEL, File
from .stripping import starts

# CircuitPython collects garbage after each import that ends well, which takes as long as loading
# 8 kB. So a shared file ends by raising itself, and the scene that asked for it catches it.
_ESCAPE = "raise StopIteration(__import__('sys').modules[{!r}])"
_CATCH = """
for _ in {!r}:
    try:
        __import__(_)
    except StopIteration as _loaded:
        __import__('sys').modules[_] = _loaded.args[0]
"""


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


def write(file: File, scopes: dict[File, list[Symbol]], ending: str) -> Linked:
    shared = tuple(other.name for other in file.beside if other.is_shared)
    head = _CATCH.format(shared) if shared and not file.is_shared else ""
    imports = {symbol.definition for symbol in scopes[file] if symbol.definition.is_import}
    for other in file.beside:
        has = set(other.definitions)
        if other.name == KERNEL:  # some of CircuitPython's modules are first sought on the drive
            has |= imports & {symbol.definition for symbol in scopes[other]}
        imports -= has
        if wanted := [symbol.short for symbol in scopes[file] if symbol.definition in has]:
            head += f"from {other.name} import {', '.join(wanted)}\n"
    body = ast.parse(head).body
    origins: list[Line | None] = [None for _ in starts(ast.Module(body, []))]
    for definition in _in_order(imports | file.definitions):
        body += definition.statements
        numbers = starts(ast.Module(definition.statements, []))
        origins += [Line(definition.source.path, number) for number in numbers]
    body += ast.parse(_ESCAPE.format(file.name) if file.is_shared else ending).body
    source = ast.unparse(ast.Module(body, [])) + "\n"
    lines = zip(starts(ast.parse(source)), origins, strict=False)
    return Linked(source, {number: line for number, line in lines if line})
