"""Strips what a board would only parse and throw away: it costs flash, heap and start-up time."""

import ast
from collections.abc import Container
from itertools import takewhile

import python_minifier


def _is_for_type_checkers(node: ast.stmt) -> bool:
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING"), orelse=[]):
            return True
        case ast.Assign(targets=[ast.Name("TYPE_CHECKING")]):
            return True
        case ast.Try(body=[ast.ImportFrom(module="typing"), *_], handlers=[handler]):
            # Adafruit's way of saying the same: on a board, the first import fails.
            return all(isinstance(statement, ast.Pass) for statement in handler.body)
        case ast.Expr(ast.Constant(str())) | ast.AnnAssign(value=None):
            return True
    return False


class _Stripper(ast.NodeTransformer):
    def __init__(self, unused: Container[str]) -> None:
        self._unused = unused

    def visit(self, node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in self._unused:
            return None
        if isinstance(node, ast.stmt) and _is_for_type_checkers(node):
            return None
        self.generic_visit(node)
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and node.value:
            return ast.copy_location(ast.Assign([node.target], node.value), node)
        if getattr(node, "body", None) == [] and not isinstance(node, ast.Module):
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        return node


def shrink(source: str, unused: Container[str] = ()) -> str:
    """The same program in fewer bytes, less the `unused` definitions. A leading notice is kept.

    Only local names are shortened, so a traceback still names its file and function.
    """
    notice = takewhile(lambda line: line.startswith("#"), source.splitlines(keepends=True))
    tree = ast.parse(source)
    _Stripper(unused).visit(tree)
    code: str = python_minifier.minify(
        ast.unparse(tree),
        hoist_literals=False,  # it would trade flash for heap
        constant_folding=False,  # a board's floats are not a PC's
        remove_builtin_exception_brackets=False,
    )
    return "".join(notice) + (code and code + "\n")
