"""Takes out of a class the methods that some of its users, or all, have no need of."""

import ast
from collections import Counter
from collections.abc import Collection, Iterator

from .definitions import Definition, Symbol
from .reach import running
from .scopes import Uses


def drop_unused(roots: list[Definition], named: Collection[str]) -> None:
    """Those that nothing names, and those that only ask a subclass for one."""
    live = running(roots, named)
    for definition in live.definitions:
        for method in list(definition.methods):
            abstract = ast.unparse(method.body[0]).startswith("raise NotImplementedError")
            if not live.calls(method) or abstract and not method.decorator_list:
                _remove(definition, method)


def unbind(kernel: list[Definition], mains: list[Definition], kept: Collection[str]) -> None:
    """Make `x.name(y)` into `name(x, y)`, so that the method goes only where it is called.

    That is safe if nothing else has the name, which rules out those that are `kept`.
    """
    users = [running(kernel + more) for more in ([], *([main] for main in mains))]
    live = sorted(running(kernel + mains).definitions, key=lambda definition: definition.rank)
    times_defined = Counter(name for it in live for uses in it.all_uses() for name in uses.defined)
    spelt = set().union(*(uses.spelt for it in live for uses in it.all_uses()))
    calls = {call.func: call for it in live for call in _calls(it)}
    mentions: dict[str, list[tuple[Uses[Symbol], ast.AST]]] = {}
    for uses in (uses for definition in live for uses in definition.all_uses()):
        for node in uses.attributes:
            if not isinstance(node, ast.FunctionDef):
                name = node.attr if isinstance(node, ast.Attribute) else ast.unparse(node)
                mentions.setdefault(name, []).append((uses, node))
    for definition in live:
        for method in list(definition.methods):
            name, named = method.name, mentions.get(method.name, [])
            spare = any(definition in it.definitions and not it.calls(method) for it in users)
            alone = times_defined[name] == 1 and name not in kept and name not in spelt
            called = all(node in calls and _is_on_instance(node, uses) for uses, node in named)
            if spare and alone and called and _is_plain(definition, method):
                symbol = _as_function(definition, method)
                for uses, node in named:
                    assert isinstance(node, ast.Attribute)
                    call = calls[node]
                    call.func, call.args = ast.Name(name, ast.Load()), [node.value, *call.args]
                    uses.attributes.remove(node)
                    uses.globals.append((call.func, symbol))


def _calls(definition: Definition) -> Iterator[ast.Call]:
    nodes = (node for statement in definition.statements for node in ast.walk(statement))
    return (node for node in nodes if isinstance(node, ast.Call))


def _is_on_instance(node: ast.AST, uses: Uses[Symbol]) -> bool:
    """Not so `super().name` or `Class.name`, where what is before the dot is not `self`."""
    match node:
        case ast.Attribute(ast.Call(ast.Name("super"))):
            return False
        case ast.Attribute(owner):
            named = (it.definition for name, it in uses.globals if name is owner)
            return not any(isinstance(it.statements[0], ast.ClassDef) for it in named)
    return False


def _is_plain(owner: Definition, method: ast.FunctionDef) -> bool:
    """Whether it needs nothing of its class, or of a function around that."""
    at_top = any(isinstance(it, ast.ClassDef) and method in it.body for it in owner.statements)
    names = {node.id for node in ast.walk(method) if isinstance(node, ast.Name)}
    defaults = filter(None, (*method.args.defaults, *method.args.kw_defaults))
    constant = not any(isinstance(it, ast.Name) for value in defaults for it in ast.walk(value))
    return at_top and constant and not method.decorator_list and "super" not in names


def _as_function(owner: Definition, method: ast.FunctionDef) -> Symbol:
    function = Definition(owner.source, [method], uses=owner.methods[method], rank=owner.rank)
    symbol = Symbol(method.name, function)
    function.symbols.append(symbol)
    function.uses.attributes.remove(method)
    function.uses.globals.append((method, symbol))
    _remove(owner, method)
    return symbol


def _remove(owner: Definition, method: ast.FunctionDef) -> None:
    del owner.methods[method]
    for statement in owner.statements:
        if isinstance(statement, ast.ClassDef):
            body = [part for part in statement.body if part is not method]
            statement.body = body or [ast.copy_location(ast.Pass(), statement)]
