"""The installer's rewriting of a whole program must not change what it does."""

import ast
import subprocess
import sys

from rollcall_host.device import constants
from rollcall_host.device.stripping import written

PROGRAM = {
    "app.__init__": "from .sizes import WIDE\n",
    "app.sizes": """
LEFT, RIGHT = range(1, 3)
WIDE = RIGHT << 4 | LEFT
BELOW, PAIR = -1, 7
ORDER = (LEFT, RIGHT)
LARGE = 1 << 40
READ_FROM_OUTSIDE = 9
GROWS = 1
GROWS += 1
""",
    "app.main": """
from . import WIDE, sizes
from .sizes import BELOW as UNDER, GROWS, LARGE, ORDER
def late():
    from .sizes import PAIR
    return PAIR
print(late(), WIDE, UNDER ** 2, WIDE.bit_length(), sizes.READ_FROM_OUTSIDE)
print(GROWS, LARGE, ORDER)
""",
}


def run(folder, sources):
    for name, source in sources.items():
        path = folder / (name.replace(".", "/") + ".py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source)
    return subprocess.check_output([sys.executable, "-m", "app.main"], cwd=folder, text=True)


def test_the_program_does_the_same_with_fewer_names(tmp_path):
    trees = {name: ast.parse(source) for name, source in PROGRAM.items()}
    constants.inline(trees)
    rewritten = {name: written(tree) for name, tree in trees.items()}
    expected = f"7 33 1 6 9\n2 {1 << 40} (1, 2)\n"
    assert run(tmp_path / "after", rewritten) == run(tmp_path / "before", PROGRAM) == expected
    for name in ("LEFT", "WIDE", "UNDER", "PAIR"):
        assert name not in "".join(rewritten.values())
