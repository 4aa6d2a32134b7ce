"""Writes the values of whole-number constants where their names stand.

A board keeps every name that it has ever compiled, and each module that imports a constant keeps
an entry for it. The project has hundreds, which cost 8 kB of heap and a lookup at each use.
"""

import ast
from collections import Counter
from contextlib import suppress
from importlib.util import resolve_name

_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Constant, ast.Name, ast.Load)
_SMALL = 1 << 30  # a board allocates anything larger, at each place where it is written


def _targets(node: ast.stmt) -> list[str]:
    """The names that a plain assignment binds."""
    match node:
        case ast.Assign(targets=[ast.Name(name)]):
            return [name]
        case ast.Assign(targets=[ast.Tuple(parts)]) if all(type(p) is ast.Name for p in parts):
            return [ast.unparse(part) for part in parts]
    return []


def _numbers(node: ast.expr, known: dict[str, int]) -> list[int]:
    """The value of arithmetic on known names, or of a tuple or a range of such; or else []."""
    match node:
        case ast.Tuple(parts):
            values = [_numbers(part, known) for part in parts]
            return [value[0] for value in values] if all(len(v) == 1 for v in values) else []
        case ast.Call(ast.Name("range"), arguments, []):
            bounds = _numbers(ast.Tuple(arguments), known)
            return list(range(*bounds)) if bounds else []
    if all(isinstance(part, _ARITHMETIC) for part in ast.walk(node)):
        with suppress(NameError):
            value = eval(ast.unparse(node), {"__builtins__": {}}, dict(known))
            return [value] if type(value) is int and abs(value) < _SMALL else []
    return []


def _bindings(tree: ast.Module) -> Counter[str]:
    """How often each name is assigned, in any scope."""
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return Counter(node.id for node in names if not isinstance(node.ctx, ast.Load))


def inline(trees: dict[str, ast.Module]) -> None:
    """Change a whole program in place. Its modules have dotted names; a package's ends __init__."""
    _Program(trees).inline()


class _Program:
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self._trees = trees
        self._constants: dict[str, dict[str, int]] = {}
        # One that is read as `module.NAME` anywhere must still be there to read.
        nodes = (node for tree in self._trees.values() for node in ast.walk(tree))
        self._attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}

    def inline(self) -> None:
        inliners = [_Inliner(self._constants_of(name), self._attributes) for name in self._trees]
        for inliner, tree in zip(inliners, self._trees.values(), strict=True):
            ast.fix_missing_locations(inliner.visit(tree))

    def _constants_of(self, module: str) -> dict[str, int]:
        if module not in self._constants:
            known = self._constants[module] = {}
            tree = self._trees[module]
            bindings = _bindings(tree)
            for statement in tree.body:
                if isinstance(statement, ast.ImportFrom):
                    known |= self._imported(module, statement)
                elif isinstance(statement, ast.Assign):
                    names, values = _targets(statement), _numbers(statement.value, known)
                    unpacks = isinstance(statement.targets[0], ast.Tuple)
                    whole = isinstance(statement.value, ast.Tuple | ast.Call) and not unpacks
                    fixed = all(name.isupper() and bindings[name] == 1 for name in names)
                    if fixed and not whole and len(names) == len(values):
                        known |= zip(names, values, strict=True)
            for node in ast.walk(tree):  # and those that a function imports for itself
                if isinstance(node, ast.ImportFrom):
                    known |= self._imported(module, node)
        return self._constants[module]

    def _imported(self, module: str, node: ast.ImportFrom) -> dict[str, int]:
        name = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
        source = name if name in self._trees else name + ".__init__"
        wanted = [alias for alias in node.names if alias.name.isupper()]
        theirs = self._constants_of(source) if wanted and source in self._trees else {}
        return {a.asname or a.name: theirs[a.name] for a in wanted if a.name in theirs}


class _Inliner(ast.NodeTransformer):
    def __init__(self, known: dict[str, int], attributes: set[str]) -> None:
        self._known = known
        self._attributes = attributes

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._known and isinstance(node.ctx, ast.Load):
            return ast.parse(str(self._known[node.id]), mode="eval").body
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | list[ast.stmt]:
        names = _targets(node)
        if names and all(name in self._known for name in names):
            return self._define(names, node)
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        names = [alias.asname or alias.name for alias in node.names]
        node.names = [a for a in node.names if (a.asname or a.name) not in self._known]
        defined = self._define([name for name in names if name in self._known], node)
        return [node, *defined] if node.names else defined

    def _define(self, names: list[str], place: ast.stmt) -> list[ast.stmt]:
        kept = [name for name in names if name in self._attributes]
        values = ", ".join(str(self._known[name]) for name in kept)
        statements = ast.parse(f"{', '.join(kept)} = {values}" if kept else "").body
        return [ast.copy_location(statement, place) for statement in statements]
