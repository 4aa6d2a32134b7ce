"""Finds what code can reach."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .definitions import Definition


def needs(definition: Definition) -> list[Definition]:
    found = (symbol.definition for uses in definition.all_uses() for _, symbol in uses.globals)
    return [other for other in dict.fromkeys(found) if other is not definition]


def reached(
    roots: Iterable[Definition], enters: Callable[[Definition], bool] = lambda _: True
) -> set[Definition]:
    """A class counts whole."""
    found = [root for root in dict.fromkeys(roots) if enters(root)]
    seen = set(found)
    for definition in found:
        for other in needs(definition):
            if other not in seen and enters(other):
                seen.add(other)
                found.append(other)
    return seen


@dataclass
class Running:
    """What can run, if a method counts only once some code that can run names it."""

    definitions: set[Definition]
    names: set[str]  # of attributes

    def calls(self, method: ast.FunctionDef) -> bool:
        return method.name in self.names or method.name.startswith("__")


def running(roots: Iterable[Definition], named: Iterable[str] = ()) -> Running:
    """`named` are the attributes that code outside the program looks up."""
    found, count = Running(set(roots), set(named)), (0, 0)
    while count != (count := (len(found.definitions), len(found.names))):
        for definition in list(found.definitions):
            called = [uses for method, uses in definition.methods.items() if found.calls(method)]
            for uses in (definition.uses, *called):
                found.names |= uses.read
                found.definitions |= {symbol.definition for _, symbol in uses.globals}
    return found
