"""What the installer strips, and what it must leave."""

import ast

from rollcall_host.device.payload import payload
from rollcall_host.device.shrink import shrink

SOURCE = '''# A licence.
"""A docstring."""
TYPE_CHECKING = False
if TYPE_CHECKING:
    import nowhere

class Empty:
    """Nothing but this."""
    size: int

def unused(): ...

def indent(text: "nowhere.Text", by: int = 1) -> str:
    spaces: str = "    # not a comment\\n    " * by  # a comment
    return spaces + text
'''


def test_a_shrunk_program_does_the_same():
    small = shrink(SOURCE, ["unused"])
    names = {}
    exec(small, names)
    assert names["indent"](by=2, text="x") == "    # not a comment\n    " * 2 + "x"
    assert small.startswith("# A licence.\n") and "Empty" in names
    assert not any(word in small for word in ("docstring", "nowhere", "unused", "# a comment"))


def test_no_installed_module_imports_one_that_was_left_out():
    files = payload()
    for name in [name for name in files if name.startswith("lib/rollcall") and name[-3:] == ".py"]:
        for node in ast.walk(ast.parse(files[name])):
            if isinstance(node, ast.ImportFrom) and node.level and node.module:
                path = "/".join(name.split("/")[: -node.level] + node.module.split("."))
                assert f"{path}.py" in files or f"{path}/__init__.py" in files, name


def test_the_libraries_keep_their_licence_notices():
    libraries = [data for name, data in payload().items() if name.startswith("lib/adafruit")]
    assert libraries
    assert all(b"# SPDX-License-Identifier: MIT" in data for data in libraries)
