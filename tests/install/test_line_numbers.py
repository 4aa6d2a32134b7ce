"""The lines that a traceback gives are those of the checkout."""

import ast

from rollcall_host.device.stripping import strip, written

from rollcall_host.builds import ROOT
from rollcall_host.device import short_paths
from rollcall_host.device.payload import STARTERS, payload


def places(source):
    kinds = (ast.FunctionDef, ast.ClassDef, ast.Raise, ast.Return, ast.For, ast.ExceptHandler)
    nodes = ast.walk(strip(ast.parse(source)))
    return sorted((node.lineno, type(node).__name__) for node in nodes if isinstance(node, kinds))


def test_every_statement_is_compiled_on_its_line_of_the_checkout():
    for path in [*(ROOT / "firmware").rglob("*.py"), *(ROOT / "shared").rglob("*.py")]:
        checkout = path.read_bytes()
        assert places(written(strip(ast.parse(checkout)))) == places(checkout), path


def test_the_starters_keep_their_lines():
    for name in STARTERS:
        checkout = (ROOT / "firmware" / name).read_bytes()
        assert payload()[name].count(b"\n") == checkout.count(b"\n")
        assert payload()[name].splitlines()[1:] == short_paths.starter(checkout).splitlines()[1:]


def test_stripping_leaves_gaps():
    source = '''"""Two
lines."""
TYPE_CHECKING = False
if TYPE_CHECKING:
    import typing

def half(
    number: int,
) -> int:
    if number % 2:  # odd
        raise ValueError(number)
    else:
        return number // 2
'''
    lines = written(strip(ast.parse(source))).splitlines()
    assert {at: line.strip() for at, line in enumerate(lines, 1) if line} == {
        7: "def half(number):",
        10: "if number % 2:",
        11: "raise ValueError(number)",
        12: "else:",
        13: "return number // 2",
    }
