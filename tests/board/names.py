"""Lets a test's program use the checkout's names on a board, where they are short."""

import ast

from rollcall_host.linker.firmware import FOLDER, firmware


def translated(program):
    """What it imports of ours must be a class or a function."""
    linked, tree = firmware(), ast.parse(program)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            node.attr = linked.attributes.get(node.attr, node.attr)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("rollcall"):
            (alias,) = node.names
            node.module, short = linked.find(node.module, alias.name)
            alias.name, alias.asname = short, alias.asname or alias.name
    enters = "from rollcall" in program
    return f'__import__("os").chdir("/{FOLDER}")\n' * enters + ast.unparse(tree)
