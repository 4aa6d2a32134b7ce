"""Finds what code can reach. A class goes whole, less the methods that nothing at all names."""

import ast
from collections.abc import Iterable

from .definitions import Definition


def needs(definition: Definition) -> list[Definition]:
    found = (symbol.definition for uses in definition.all_uses() for _, symbol in uses.globals)
    return [other for other in dict.fromkeys(found) if other is not definition]


def reached(roots: Iterable[Definition]) -> set[Definition]:
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for definition in found:
        for other in needs(definition):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return seen


def drop_unnamed_methods(roots: list[Definition], named: Iterable[str]) -> None:
    """`named` are the attributes that code outside the program looks up."""
    names, live = set(named), set(roots)
    while True:
        count = len(names), len(live)
        for definition in list(live):
            kept = [uses for node, uses in definition.methods.items() if _is_named(node, names)]
            for uses in (definition.uses, *kept):
                names |= uses.read
                live |= {symbol.definition for _, symbol in uses.globals}
        if count == (len(names), len(live)):
            break
    for definition in live:
        for method in [node for node in definition.methods if not _is_named(node, names)]:
            del definition.methods[method]
            for statement in definition.statements:
                if isinstance(statement, ast.ClassDef):
                    body = [part for part in statement.body if part is not method]
                    statement.body = body or [ast.copy_location(ast.Pass(), statement)]


def _is_named(method: ast.FunctionDef, names: set[str]) -> bool:
    return method.name in names or method.name.startswith("__")
