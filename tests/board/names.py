"""Lets a test's program use the checkout's names on a board, where they are short."""

import ast

from rollcall_host.linker.firmware import FOLDER, firmware


def short(name):
    """What an attribute is called on a board."""
    return firmware().attributes.get(name, name)


def translated(program):
    """What it imports of ours must be a class or a function."""
    tree = ast.parse(program)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            node.attr = short(node.attr)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("rollcall"):
            (alias,) = node.names
            node.module, name = firmware().find(node.module, alias.name)
            alias.name, alias.asname = name, alias.asname or alias.name
    enters = "from rollcall" in program
    return f'__import__("os").chdir("/{FOLDER}")\n' * enters + ast.unparse(tree)
