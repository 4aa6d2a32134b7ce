"""Works out which of a scene's code it can let go of, once its main() has returned.

That is what only main() calls, such as the reading of a record; what came in a shared file for
other scenes; and the drawing of a layout that is not in use.
"""

import ast

from .definitions import Definition, Symbol
from .placing import KERNEL, File
from .reach import reached
from .sources import MAIN

# What is in a module with one of these names is only used in that layout, or that view.
_COMPACT, _LARGE = "compact", "large"
_CHANGES_THE_VIEW = "apply_settings"
_LATER = (ast.FunctionDef, ast.Lambda, ast.GeneratorExp, ast.Yield, ast.YieldFrom)


def can_change_view(main: Definition) -> bool:
    """Ask before anything is renamed."""
    nodes = (node for definition in reached([main]) for node in _nodes(definition))
    return any(getattr(node, "attr", "") == _CHANGES_THE_VIEW for node in nodes)


def letting_go(
    scene: File,
    main: Definition,
    scopes: dict[File, list[Symbol]],
    short: dict[str, str],
    changes_view: bool,
) -> str:
    """Source for the end of the scene's file, which has its main() do that.

    A compact panel's picture is small, so there it keeps both layouts.
    """
    files = [file for file in (*scene.beside, scene) if file.name != KERNEL]
    every = set().union(*(file.definitions for file in files)) - {main}

    def dropping(definitions: set[Definition]) -> str:
        names = [
            f"_{place}.{symbol.short} = "
            for place, file in enumerate(files)
            for symbol in scopes[file]
            if symbol.definition in definitions
        ]
        return "".join(names) + "None"

    always, in_roomy = (every - _lasting(main, unused) for unused in ((), (_COMPACT,)))
    in_small = every - _lasting(main, () if changes_view else (_LARGE,))
    layout, roomy, large = (short.get(name, name) for name in ("layout", "roomy", _LARGE))
    return f"""
import {", ".join(f"{file.name} as _{place}" for place, file in enumerate(files))}
def {MAIN}(app, *data, opens={MAIN}):
    opens(app, *data)
    {dropping(always)}
    if app.{layout}.{roomy}:
        {dropping(in_roomy - always)}
    if not app.{layout}.{large}:
        {dropping(in_small - always)}
"""


def _lasting(main: Definition, unused: tuple[str, ...]) -> set[Definition]:
    """What can still run after main(), if modules with these names never do."""

    def used(definition: Definition) -> bool:
        return definition.source.name.rpartition(".")[2] not in unused

    every = reached([main], used)
    roots = [it for it in every if it.methods or _leaves_code_behind(it)]
    return reached(roots + [it for user in every for it in _handed_on_by(user)], used)


def _nodes(definition: Definition) -> list[ast.AST]:
    return [node for statement in definition.statements for node in ast.walk(statement)]


def _leaves_code_behind(definition: Definition) -> bool:
    inner = [node for node in _nodes(definition) if node not in definition.statements]
    return any(isinstance(node, _LATER) for node in inner)


def _handed_on_by(user: Definition) -> list[Definition]:
    """What it names other than to call it, and so may keep for later."""
    called = {node.func for node in _nodes(user) if isinstance(node, ast.Call)}
    named = (pair for uses in user.all_uses() for pair in uses.globals)
    read = ((node, it) for node, it in named if isinstance(getattr(node, "ctx", None), ast.Load))
    return [it.definition for node, it in read if node not in called]
