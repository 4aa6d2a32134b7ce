"""Gives the program's classes, functions, attributes and arguments short names, which they share.

A board never frees a name that it has loaded, and searches them all whenever it makes a string.
Two names can be the same short one if no module has both, counting with a module those that
hold its classes' bases. Modules and exceptions keep their names.
"""

import ast
import builtins
import io
import keyword
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from importlib.metadata import files
from itertools import product
from string import ascii_letters

# Where a name stands, in each kind of node.
_FIELDS = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
    ast.arg: "arg",
    ast.keyword: "arg",
    ast.alias: "name",
}


def names_in(tree: ast.AST) -> set[str]:
    nodes = [node for node in ast.walk(tree) if type(node) in _FIELDS]
    return {getattr(node, _FIELDS[type(node)]) for node in nodes} - {None}


@cache
def _circuitpythons() -> set[str]:
    """What its own objects are called, and their attributes and arguments. Ours may be alike."""
    stubs = [path for path in files("circuitpython-stubs") or () if path.suffix == ".pyi"]
    names = {name for path in stubs for name in re.findall(r"(\w+)[(:]", path.read_text("utf-8"))}
    kinds = (builtins, str, bytearray, memoryview, int, list, dict, set, OSError, io.FileIO)
    return names.union(*map(dir, kinds), ["key", "reverse", "end", "sep", "default", "signed"])


def _defined(node: ast.AST, in_function: bool = False) -> Iterator[str]:
    """All but a function's own variables, whose names are not in its bytecode."""
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
            yield name
        case ast.Attribute(_, name, ast.Store()):
            yield name
        case ast.Name(name, ast.Store()) if not in_function:
            yield name
    for child in ast.iter_child_nodes(node):
        yield from _defined(child, in_function or isinstance(node, ast.FunctionDef))


def _fixed(tree: ast.Module) -> Iterator[str]:
    """Names that are also spelt in a string or a statement, or that belong to a library."""
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import)]
    libraries = {alias.asname or alias.name for node in imports for alias in node.names}
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)):
                yield from text.split(".")
            case ast.ClassDef(name, [ast.Name(base)]) if base.endswith(("Error", "Exception")):
                yield name  # which a player may be shown
            case ast.ExceptHandler(_, str(name)) | ast.alias(_, str(name)):
                yield name
            case ast.Global(names) | ast.Nonlocal(names):
                yield from names
            case ast.Attribute(ast.Name(owner), name) if owner in libraries:
                yield from (owner, name)
            case ast.ImportFrom(str(module), aliases, 0) if not module.startswith("rollcall"):
                yield from (alias.name for alias in aliases)


def _only_arguments(trees: list[ast.Module]) -> set[str]:
    """Names that never reach beyond a function, so that it doesn't matter what else has them."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    arguments = {node.arg for node in nodes if isinstance(node, ast.arg)}
    others = [node for node in nodes if type(node) in _FIELDS.keys() - {ast.arg, ast.Name}]
    aliases = {node.asname for node in nodes if isinstance(node, ast.alias)}
    return arguments - {getattr(n, _FIELDS[type(n)]) for n in others} - aliases - set(dir(builtins))


def with_declared(tree: ast.Module) -> ast.Module:
    """Gives a value to each attribute that a class only declares, so that stripping keeps it.

    Another module sets it, and nothing else shows that it meets the class's other attributes.
    """
    for node in ast.walk(tree):
        for statement in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(statement, ast.AnnAssign) and not statement.value:
                statement.value = ast.Constant(None)
    return tree


def _families(trees: list[ast.Module]) -> Iterator[set[str]]:
    """For each module, the names that may meet: its own, and those of its classes' ancestors."""
    classes = [[n for n in ast.walk(tree) if isinstance(n, ast.ClassDef)] for tree in trees]
    names = [names_in(tree) for tree in trees]
    homes = defaultdict(list)
    for number, nodes in enumerate(classes):
        for node in nodes:
            homes[node.name].append(number)
    for number in range(len(trees)):
        family = [number]
        for member in family:
            bases = [ast.unparse(base) for node in classes[member] for base in node.bases]
            family += {home for base in bases for home in homes[base]} - set(family)
        yield set().union(*(names[member] for member in family))


def _unused(used: set[str]) -> list[str]:
    """Names of one letter, and then of two, that mean nothing yet."""
    names = [*ascii_letters, *map("".join, product(ascii_letters, repeat=2))]
    return [name for name in names if name not in used and not keyword.iskeyword(name)]


def choose(trees: list[ast.Module], kept: Collection[str]) -> dict[str, str]:
    """A short name for each that may have one. The trees are the whole program, stripped."""
    fixed = (_circuitpythons() - _only_arguments(trees)).union(kept, *map(_fixed, trees))
    defined = {name for tree in trees for name in _defined(tree) if not name.startswith("__")}
    families = list(_families(trees))
    # Each module's file spells out its names, so those in the most modules get the shortest.
    modules = Counter(name for tree in trees for name in names_in(tree))
    renamed = sorted(defined - fixed, key=lambda name: (-modules[name], name))
    unused = _unused(_circuitpythons().union(kept, modules))
    short: dict[str, str] = {}
    for name in renamed:
        taken = {short.get(other) for family in families if name in family for other in family}
        short[name] = next(letters for letters in unused if letters not in taken)
    return short


def rename(tree: ast.Module, short: dict[str, str]) -> None:
    for node in ast.walk(tree):
        field = _FIELDS.get(type(node))
        if field and getattr(node, field) in short:
            setattr(node, field, short[getattr(node, field)])
