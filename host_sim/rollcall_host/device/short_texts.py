"""Keeps the short texts of seldom-loaded modules out of a board's table of names.

The compiler makes a name of every string of ten letters or less, which a board then keeps for
good, unless the string is in a constant tuple. So a module's short texts are gathered into one,
and go when the module does. Each then takes more room while it is loaded, which is why the
modules of the fullest screens are left alone.
"""

import ast
from collections.abc import Iterator

from .short_names import names_in

_LONGEST_NAME = 10
_TEXTS = "_T"
_SELDOM: tuple[str, ...] = (
    "cards",
    "together",
    "upkeep",
    "guide",
    "protocol",
    "self_test",
    "findings",
    "trouble",
)
_SELDOM += ("naming", "settings", "fields", "help", "replay", "review", "reasons", "asking")
_SELDOM += ("sharing", "miniqr")


def _loose(node: ast.AST) -> Iterator[ast.Constant]:
    """The short strings that are not in a constant tuple already, nor part of an f-string."""
    if isinstance(node, ast.Constant):
        if isinstance(node.value, str) and 1 < len(node.value) <= _LONGEST_NAME:
            yield node
    elif not (_is_constant(node) or isinstance(node, ast.JoinedStr)):
        for child in ast.iter_child_nodes(node):
            yield from _loose(child)


def _is_constant(node: ast.AST) -> bool:
    if isinstance(node, ast.Tuple):
        return all(map(_is_constant, node.elts))
    return isinstance(node, ast.Constant)


class _Gatherer(ast.NodeTransformer):
    def __init__(self, places: dict[ast.Constant, int]) -> None:
        self._places = places

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if node not in self._places:
            return node
        return ast.parse(f"{_TEXTS}[{self._places[node]}]", mode="eval").body


def gather(trees: dict[str, ast.Module]) -> None:
    """Change a whole program in place. A text that is a name anyway is left as it is."""
    seldom = [tree for path, tree in trees.items() if any(word in path for word in _SELDOM)]
    names: set[object] = {name for tree in trees.values() for name in names_in(tree)}
    names |= {part for path in trees for part in path.removesuffix(".py").split("/")}
    names |= {node.value for tree in trees.values() if tree not in seldom for node in _loose(tree)}
    for tree in seldom:
        nodes = [node for node in _loose(tree) if node.value not in names]
        texts = sorted({str(node.value) for node in nodes})
        if texts:
            _Gatherer({node: texts.index(str(node.value)) for node in nodes}).visit(tree)
            # On the first line, where the docstring was.
            tree.body.insert(0, ast.parse(f"{_TEXTS} = {tuple(texts)!r}").body[0])
