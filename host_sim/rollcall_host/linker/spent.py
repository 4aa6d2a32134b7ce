"""Works out which of a scene's code it can let go of, once its main() has returned.

That is what only main() calls, such as the reading of a record; what came in a shared file for
other scenes; and the drawing of a layout that is not in use.
"""

import ast
from collections.abc import Collection, Iterator

from .definitions import Definition, Symbol
from .placing import KERNEL, File
from .reach import reached
from .sources import MAIN

# What is in a module with one of these names is only used in that layout, or that view.
_COMPACT, _LARGE = "compact", "large"
_CHANGES_THE_VIEW = "apply_settings"
_LATER = (ast.FunctionDef, ast.Lambda, ast.GeneratorExp, ast.Yield, ast.YieldFrom)


class Spent:
    def __init__(self, scene: File, main: Definition, foreign: Collection[str]) -> None:
        """Make it before anything is renamed. `foreign` are the attributes of others' code.

        A compact panel's picture is small, so there a scene keeps both layouts.
        """
        self._main = main
        self._files = [file for file in (*scene.beside, scene) if file.name != KERNEL]
        nodes = [node for definition in reached([main]) for node in _nodes(definition)]
        self._functions = _functions_by_name(scene, foreign)
        every = set().union(*(file.definitions for file in self._files)) - {main}
        changes_view = any(getattr(node, "attr", "") == _CHANGES_THE_VIEW for node in nodes)
        self._always = every - self._lasting("")
        self._in_roomy = every - self._lasting(_COMPACT) - self._always
        self._in_small = every - self._lasting("" if changes_view else _LARGE) - self._always

    def letting_go(self, scopes: dict[File, list[Symbol]], short: dict[str, str]) -> str:
        """Source for the end of the scene's file, which has its main() do that."""

        def dropping(definitions: set[Definition]) -> str:
            names = [
                f"_{place}.{symbol.short} = "
                for place, file in enumerate(self._files)
                for symbol in scopes[file]
                if symbol.definition in definitions
            ]
            return "".join(names) + "None"

        layout, roomy, large = (short.get(name, name) for name in ("layout", "roomy", _LARGE))
        return f"""
import {", ".join(f"{file.name} as _{place}" for place, file in enumerate(self._files))}
def {MAIN}(app, *data, opens={MAIN}):
    opens(app, *data)
    {dropping(self._always)}
    if app.{layout}.{roomy}:
        {dropping(self._in_roomy)}
    if not app.{layout}.{large}:
        {dropping(self._in_small)}
"""

    def _lasting(self, unused: str) -> set[Definition]:
        """What can still run after main(), if modules of that name never do."""

        def used(definition: Definition) -> bool:
            return definition.source.name.rpartition(".")[2] != unused

        every = reached([self._main], used)
        roots = [it for it in every if it.methods or _leaves_code_behind(it)]
        return reached(roots + [it for user in every for it in self._handed_on_by(user)], used)

    def _handed_on_by(self, user: Definition) -> list[Definition]:
        """What it names other than to have it called at once, and so may keep for later."""
        calls = [node for node in _nodes(user) if isinstance(node, ast.Call)]
        called = {call.func for call in calls}.union(*map(self._lent_by, calls))
        named = (pair for uses in user.all_uses() for pair in uses.globals)
        read = (
            (node, it) for node, it in named if isinstance(getattr(node, "ctx", None), ast.Load)
        )
        return [it.definition for node, it in read if node not in called]

    def _lent_by(self, call: ast.Call) -> Iterator[ast.expr]:
        """The arguments of a method that does nothing with them but call them."""
        method = self._functions.get(getattr(call.func, "attr", ""))
        if method and not any(isinstance(it, ast.Starred) for it in call.args):
            nodes = [node for node in ast.walk(method) if node is not method]
            called = {node.func for node in nodes if isinstance(node, ast.Call)}
            kept = {node.id for node in nodes if isinstance(node, ast.Name) and node not in called}
            if not (method.decorator_list or any(isinstance(node, _LATER) for node in nodes)):
                pairs = zip(method.args.args[1:], call.args, strict=False)
                yield from (given for taken, given in pairs if taken.arg not in kept)


def _functions_by_name(scene: File, foreign: Collection[str]) -> dict[str, ast.FunctionDef]:
    """The methods whose names nothing else has."""
    definitions = [it for file in (*scene.beside, scene) for it in file.definitions]
    defined = [name for it in definitions for uses in it.all_uses() for name in uses.defined]
    methods = [method for it in definitions for method in it.methods]
    return {it.name: it for it in methods if defined.count(it.name) == 1 and it.name not in foreign}


def _nodes(definition: Definition) -> list[ast.AST]:
    return [node for statement in definition.statements for node in ast.walk(statement)]


def _leaves_code_behind(definition: Definition) -> bool:
    inner = [node for node in _nodes(definition) if node not in definition.statements]
    return any(isinstance(node, _LATER) for node in inner)
