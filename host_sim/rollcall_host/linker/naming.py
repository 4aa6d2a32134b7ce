"""Gives everything a short name, and the same one to things that can never meet.

A board never frees a name that it has loaded, and searches them all whenever it makes a string.
"""

import ast
import builtins
import io
import keyword
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from importlib.metadata import files
from itertools import product
from string import ascii_letters

from .definitions import Definition, Module, Symbol
from .scopes import Uses, spelling
from .sources import MAIN

# For a function's own variables. CircuitPython has these names already, and they hide no builtin.
_VARIABLES = """self append join get split index count find key replace encode pop end sep value
items clear insert remove start step stop strip lower upper keys values read write close
update sort reverse copy extend send throw startswith endswith isdigit isalpha""".split()  # noqa: SIM905
# Modules whose objects the firmware is handed, without importing them.
_MET = {"busdisplay", "fontio", "nvm"}


@cache
def circuitpython_names(modules: frozenset[str]) -> frozenset[str]:
    """The attributes of built-in objects and of those in these modules: never to be renamed."""
    kinds = (builtins, str, bytearray, memoryview, int, list, dict, set, OSError, io.FileIO)
    names = set().union(*map(dir, kinds), dir(_ for _ in ()))
    for path in files("circuitpython-stubs") or ():
        if path.suffix == ".pyi" and path.parts[0].removesuffix("-stubs") in modules | _MET:
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                match node:
                    case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                        names.add(name)
                    case ast.Attribute(_, name, ast.Store()):
                        names.add(name)
    return frozenset(names)


def _short_names(taken: Collection[str]) -> list[str]:
    names = [*ascii_letters, *map("".join, product(ascii_letters, repeat=2))]
    return [name for name in names if name not in taken and not keyword.iskeyword(name)]


def _uses(definitions: Iterable[Definition]) -> Iterator[Uses[Symbol]]:
    return (uses for definition in definitions for uses in definition.all_uses())


def _attributes_in(module: Module) -> set[str]:
    return module.declared.union(*(it.read | it.defined for it in _uses(module.definitions)))


def _family(module: Module, homes: dict[Definition, Module]) -> list[Module]:
    """It, and the modules of its classes' ancestors."""
    family = [module]
    for member in family:
        for definition in member.definitions:
            classes = [it for it in definition.statements if isinstance(it, ast.ClassDef)]
            bases = [base for node in classes for base in node.bases]
            for node, symbol in definition.uses.globals:
                home = homes.get(symbol.definition)
                if node in bases and home and home not in family:
                    family.append(home)
    return family


class Names:
    """`fixed` are the attributes that code outside the program goes by."""

    def __init__(self, modules: list[Module], live: set[Definition], fixed: set[str]) -> None:
        # One that is imported for nothing must not change the names of the rest.
        modules = [it for it in modules if it.declared or not live.isdisjoint(it.definitions)]
        self._modules, self._live = modules, live
        self._keywords = set().union(*(uses.keywords for uses in _uses(live)))
        self._kept = fixed.union(*(uses.spelt for uses in _uses(live)))
        self.attributes: dict[str, str] = {}
        every = set().union(*map(_attributes_in, modules))
        self._short = _short_names({*self._kept, *self._keywords, *every})

    def choose_for_attributes(self) -> None:
        """Two can share a name if no module has both, counting with it its classes' ancestors."""
        names = {module: _attributes_in(module) for module in self._modules}
        homes = {it: module for module in self._modules for it in module.definitions}
        families = [set().union(*(names[it] for it in _family(m, homes))) for m in self._modules]
        ours = set().union(*(uses.defined for uses in _uses(self._live)))
        spread = Counter(name for some in names.values() for name in some)
        for name in sorted(ours - self._kept, key=lambda name: (-spread[name], name)):
            if not name.startswith("__"):
                near = set().union(*(family for family in families if name in family))
                taken = {self.attributes.get(other) for other in near}
                self.attributes[name] = next(it for it in self._short if it not in taken)

    def choose_for_globals(self, scopes: list[list[Symbol]]) -> None:
        """Each scope is what one file defines or imports. Exceptions keep their names."""
        hidden: dict[Symbol, set[str]] = defaultdict(set)  # by the names in a class's body
        for definition in self._live:
            members = {name for uses in definition.all_uses() for name in uses.defined}
            at_top = [definition.uses, *definition.methods.values()] if definition.methods else []
            defaults = [it for node in definition.methods for it in node.args.defaults]
            inside = {node for default in defaults for node in ast.walk(default)}
            for uses in at_top or [definition.uses]:
                for node, symbol in uses.globals:
                    if uses is definition.uses or node in inside:
                        hidden[symbol] |= {self.attributes.get(name, name) for name in members}
        spread = Counter(symbol for scope in scopes for symbol in scope)
        for symbol, _ in spread.most_common():
            taken = {it.short for scope in scopes if symbol in scope for it in scope}
            taken |= hidden[symbol]
            keeps = symbol.name == MAIN or _is_exception(symbol.definition)
            own = [symbol.name] if keeps else []
            symbol.short = next(it for it in own + self._short if it not in taken)

    def rename(self) -> None:
        free = [name for name in _VARIABLES if name not in self._keywords]
        for uses in _uses(self._live):
            for node, symbol in uses.globals:
                setattr(node, spelling(node), symbol.short)
            for node in uses.attributes:
                name = getattr(node, spelling(node))
                setattr(node, spelling(node), self.attributes.get(name, name))
            for variable in uses.variables:
                if not (variable.is_argument and variable.name in self._keywords):
                    place = variable.place
                    name = free[place] if place < len(free) else f"_{place}"
                    for node in variable.nodes:
                        setattr(node, spelling(node), name)


def _is_exception(definition: Definition) -> bool:
    """Its name may be shown to a player."""
    match definition.statements:
        case [ast.ClassDef(_, [ast.Name(base)])]:
            return base.endswith(("Error", "Exception"))
    return False
