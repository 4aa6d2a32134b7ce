"""Has a board import the firmware from within its own folder, as `ui.text` from `ui/text.mpy`.

A board keeps each module's full name and its file's path for good. Without the folder's name in
both, they take 3 kB less.
"""

import ast

FOLDER = "lib/rollcall_firmware"
ENTER = f'__import__("os").chdir("/{FOLDER}")'  # the statement that must come first
_PACKAGE = "rollcall_firmware."


def shorten(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            node.module = node.module.removeprefix(_PACKAGE)


def starter(source: bytes) -> bytes:
    """code.py or its like, with every line where it was."""
    return source.replace(f"from {_PACKAGE}".encode(), f"{ENTER}; from ".encode())


def file_name(path: str) -> str:
    """What a board calls the file at this path of its drive."""
    return ("/" + path).removeprefix(f"/{FOLDER}/")


def module_name(path: str) -> str:
    inside = file_name(path).removeprefix("/lib/").removeprefix("drivers/")
    return inside.removesuffix(".mpy").removesuffix("/__init__").replace("/", ".")
