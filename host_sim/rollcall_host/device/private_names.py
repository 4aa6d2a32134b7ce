"""Gives the names that no other module can see short ones, which the modules share.

A board keeps every name that it has ever loaded. Hundreds are used in one module each.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Container, Iterator
from itertools import chain, count
from string import ascii_uppercase

# Where a name that may be changed stands, in each kind of node.
_FIELDS = {ast.Name: "id", ast.Attribute: "attr", ast.FunctionDef: "name", ast.arg: "arg"}
_KNOWN = set(dir(builtins))


def _words(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Global | ast.Nonlocal):
        return set(node.names)
    return {value for _, value in ast.iter_fields(node) if isinstance(value, str)}


def _words_outside(tree: ast.Module, *kinds: type) -> set[str]:
    """Every name and string in a module, but for those that stand only in these kinds of node."""
    return set().union(*(_words(node) for node in ast.walk(tree) if type(node) not in kinds))


def _private_names(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case (
                ast.Name(name, ast.Store())
                | ast.FunctionDef(name)
                | ast.Attribute(ast.Name("self"), name, ast.Store())
            ) if name[0] == "_" and name[1:2] not in ("", "_"):
                yield name


def _variables(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()) if not name.startswith("__"):
                yield name


def _attributes_of_others(tree: ast.Module) -> set[str]:
    attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    return {node.attr for node in attributes if getattr(node.value, "id", "") != "self"}


def _extended(trees: list[ast.Module]) -> list[ast.Module]:
    """The modules with a class that another module subclasses."""
    classes = [[n for n in ast.walk(tree) if isinstance(n, ast.ClassDef)] for tree in trees]
    bases = [
        {ast.unparse(base).rpartition(".")[2] for node in nodes for base in node.bases}
        for nodes in classes
    ]
    return [
        tree
        for tree, nodes, own in zip(trees, classes, bases, strict=True)
        if any(node.name in theirs for node in nodes for theirs in bases if theirs is not own)
    ]


def shorten(trees: list[ast.Module], public: Container[ast.Module] = ()) -> None:
    """Rename, in place, private names; and plain variables too, outside the `public` modules."""
    extended = _extended(trees)
    mentions = Counter(word for tree in trees for word in _words_outside(tree))
    fixed, shared, more_than_variables = set(_KNOWN), set(), set(_KNOWN)
    for tree in trees:
        fixed |= _words_outside(tree, *_FIELDS)  # such as imports, keywords and strings
        shared |= _words_outside(tree) if tree in extended else _attributes_of_others(tree)
        more_than_variables |= _words_outside(tree, ast.Name, ast.arg)
    fixed |= {name for name in shared if mentions[name] > 1}
    # A subclass in another module has the same objects, and must not meet the same short name.
    spare = chain(ascii_uppercase, (f"_b{number}" for number in count()))
    unshared = (name for name in spare if name not in mentions)
    for tree in trees:
        fresh = (f"_{number}" for number in count() if f"_{number}" not in mentions)
        short: dict[str, str] = {}
        for name in _private_names(tree):
            if name not in fixed and name not in short:
                short[name] = next(unshared if tree in extended else fresh)
        for name in () if tree in public else _variables(tree):
            if name not in more_than_variables and name not in short:
                short[name] = next(fresh)
        for node in ast.walk(tree):
            field = _FIELDS.get(type(node))
            if field and getattr(node, field) in short:
                setattr(node, field, short[getattr(node, field)])
