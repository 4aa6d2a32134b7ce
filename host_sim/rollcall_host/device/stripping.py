"""Leaves out what only people and type checkers read. Each statement stays on its own line."""

import ast
from collections.abc import Collection, Iterator


def _is_not_run(node: ast.AST) -> bool:
    match node:
        case ast.If(test=ast.Name("TYPE_CHECKING"), orelse=[]):
            return True
        case ast.Assign(targets=[ast.Name("TYPE_CHECKING" | "__all__" | "__repo__")]):
            return True
        case ast.Try(body=[ast.ImportFrom(module="typing"), *_], handlers=[handler]):
            # Adafruit's way of saying the same: on a board, the first import fails.
            return all(isinstance(statement, ast.Pass) for statement in handler.body)
        case ast.Expr(ast.Constant(str())) | ast.AnnAssign(value=None):
            return True
    return False


class _Stripper(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST | None:
        if _is_not_run(node):
            return None
        first = node.body[0] if isinstance(node, ast.FunctionDef | ast.ClassDef) else node
        self.generic_visit(node)
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and node.value:
            return ast.copy_location(ast.Assign([node.target], node.value), node)
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.body:
            node.body = [ast.copy_location(ast.Pass(), first)]
        return node


def strip(tree: ast.Module) -> ast.Module:
    _Stripper().visit(tree)
    return tree


def without(tree: ast.Module, methods: Collection[str]) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            node.body = [part for part in node.body if getattr(part, "name", "") not in methods]
    return tree


def _starts(tree: ast.AST) -> Iterator[int]:
    """The line of each statement and `except`, in order."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            yield node.lineno
            yield from _starts(node)


def written(tree: ast.Module) -> str:
    """The tree as source, with each statement on the line where it began in the checkout."""
    text = ast.unparse(tree)
    places = dict(zip(_starts(ast.parse(text)), _starts(tree), strict=True))
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if code := line.lstrip(" "):
            # An `else:` or a decorator has no place of its own, and belongs just above the next.
            below = min(start for start in places if start >= number)
            lines += [""] * (places[below] - (below - number) - 1 - len(lines))
            lines.append(" " * ((len(line) - len(code)) // 4) + code)
    return "".join(line + "\n" for line in lines)
