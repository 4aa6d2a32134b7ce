"""Leaves out the branches that an empty table rules out, so that it costs a board nothing."""

import ast
from collections.abc import Callable

from .scopes import bound_by


class _Pruner(ast.NodeTransformer):
    def __init__(self, is_empty: Callable[[str], bool]) -> None:
        self._is_empty = is_empty

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        match node.test:
            case ast.Name(name) | ast.BoolOp(ast.And(), [ast.Name(name), *_]):
                if self._is_empty(name):
                    return node.orelse
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.stmt | ast.ExceptHandler) and getattr(node, "body", None) == []:
            vars(node)["body"] = [ast.copy_location(ast.Pass(), node)]
        if isinstance(node, ast.Try) and not (node.handlers or node.finalbody):
            node.finalbody = [ast.copy_location(ast.Pass(), node)]
        return node


def pruned(statement: ast.stmt, is_empty: Callable[[str], bool]) -> list[ast.stmt]:
    """Without each `if NAME:` or `if NAME and ...:` whose global is empty. Its `else` stays."""
    nodes = list(ast.walk(statement))
    own = {it.arg for it in nodes if isinstance(it, ast.arg)}
    own |= {name for it in nodes if isinstance(it, ast.stmt) for name in bound_by(it)}
    left = _Pruner(lambda name: name not in own and is_empty(name)).visit(statement)
    return left if isinstance(left, list) else [left]
