"""Names each function's arguments after things that their module names anyway.

A module's bytecode spells out every argument's name, in case a caller uses it. Few callers do, and
the rest of those names take room on the drive, and in the heap while the module is loaded.
"""

import ast

_Function = ast.FunctionDef | ast.Lambda


def _rename(function: _Function, old: str, new: str) -> None:
    """In its inner functions too, but not in its defaults, which are worked out outside it."""
    body = function.body if isinstance(function.body, list) else [function.body]
    for part in (*function.args.args, *body):
        for node in ast.walk(part):
            if isinstance(node, ast.Name) and node.id == old:
                node.id = new
            elif isinstance(node, ast.arg) and node.arg == old:
                node.arg = new


def _spelt(tree: ast.Module) -> list[str]:
    """Names that are in its bytecode whatever its arguments are called, and are not special."""
    names = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    names |= {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    return sorted(name for name in names if not name.startswith("__"))


def _variables(function: _Function) -> set[str]:
    nodes = list(ast.walk(function))
    arguments = {node.arg for node in nodes if isinstance(node, ast.arg)}
    return arguments | {node.id for node in nodes if isinstance(node, ast.Name)}


def _bound_by_statements(function: _Function) -> set[str]:
    """By `def`, `import`, `except`, `global` and the like, which _rename() would miss."""
    names: set[str] = set()
    for node in ast.walk(function):
        match node:
            case ast.Global(some) | ast.Nonlocal(some):
                names.update(some)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(_, str(name)):
                names.add(name)
            case ast.alias(name, asname):
                names.add(asname or name.partition(".")[0])
    return names


def share(trees: dict[str, ast.Module], public: tuple[str, ...]) -> None:
    """Change a whole program in place, but for the modules whose paths begin with `public`.

    An argument that any call names is left as it is.
    """
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    fixed = {"self", *(node.arg for node in nodes if isinstance(node, ast.keyword))}
    for tree in [tree for path, tree in trees.items() if not path.startswith(public)]:
        spelt = [name for name in _spelt(tree) if name not in fixed]
        for function in [node for node in ast.walk(tree) if isinstance(node, _Function)]:
            bound = _bound_by_statements(function)
            taken = _variables(function) | bound
            old = [it.arg for it in function.args.args if it.arg not in fixed | bound]
            for names in zip(old, (name for name in spelt if name not in taken), strict=False):
                _rename(function, *names)
