"""The installer's rewriting of a whole program must not change what it does."""

import ast
import subprocess
import sys

from rollcall_host.device.stripping import strip, written

from rollcall_host.builds import ROOT
from rollcall_host.device import bytecode, constants, short_arguments, short_names, short_texts
from rollcall_host.device.payload import board_names, payload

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
    "app.base": """
class Base:
    def __init__(self):
        self._of_base, self._shared = 1, 2
    def _hook(self):
        return 0
    def both(self):
        return self._of_base, self._hook()
""",
    "app.other": """
class Other:
    def __init__(self, by_place, by_word):
        self._of_child, self._peeked = by_place, by_word
    def counter(self, max):
        tally = self._of_child
        def add():
            nonlocal tally
            tally += max
            return tally
        return add
""",
    "app.main": """
from .other import Other
from . import WIDE, sizes
from .base import Base
from .sizes import BELOW as UNDER, GROWS, LARGE, ORDER
class Child(Base):
    def __init__(self):
        super().__init__()
        self._of_child, self._by_name = 3, 4
    def _hook(self):
        from .sizes import PAIR
        return PAIR + self._of_child + self._shared + getattr(self, "_by_name")
print(Child().both(), WIDE, UNDER ** 2, WIDE.bit_length(), sizes.READ_FROM_OUTSIDE)
print(GROWS, LARGE, ORDER)
other = Other(5, by_word=6)
print(other._peeked, other.counter(max(1, 2))())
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
    short = short_names.choose(list(trees.values()), ["sizes"])
    for tree in trees.values():
        short_names.rename(tree, short)
    assert len(set(short.values())) < len(short)
    rewritten = {name: written(tree) for name, tree in trees.items()}
    expected = f"(1, 16) 33 1 6 9\n2 {1 << 40} (1, 2)\n6 7\n"
    assert run(tmp_path / "after", rewritten) == run(tmp_path / "before", PROGRAM) == expected
    for name in ("LEFT", "WIDE", "UNDER", "PAIR", "_of_base", "_of_child", "by_place", "Base"):
        assert name not in "".join(rewritten.values())


def test_arguments_take_names_that_their_module_has_anyway():
    source = """
size = 5
def outer(first, size=size, by_word=0, imported=None):
    import math as imported
    later = [lambda step, first=first: first * step + size for _ in "ab"]
    def count(by):
        nonlocal by_word
        by_word += by + first.real + first.imag + size.numerator
    count(1)
    return [add(2) for add in later], by_word, imported.floor(size), size.bit_length()
found = outer(3), outer(4, 1, by_word=2)
"""
    trees = {name: ast.parse(source) for name in ("ours.py", "public/api.py")}
    short_arguments.share(trees, ("public/",))
    changed, before, after = written(trees["ours.py"]), {}, {}
    exec(source, before)
    exec(changed, after)
    assert after["found"] == before["found"]
    assert "first" not in changed and "step" not in changed
    assert ast.dump(trees["public/api.py"]) == ast.dump(ast.parse(source))


def test_a_board_gets_the_qr_library_and_its_licence_but_only_the_link_of_sharing():
    files = payload()
    assert [name for name in files if "/sharing/" in name] == ["lib/rollcall/sharing/link.mpy"]
    assert "lib/rollcall_firmware/drivers/adafruit_miniqr.mpy" in files
    assert b"adafruit_miniqr\n# SPDX" in files["lib/rollcall_firmware/LICENSE.txt"]


def attributes(owner):
    """All that a class declares, defines, or uses on `self`."""
    found = {node.name for node in owner.body if isinstance(node, ast.FunctionDef)}
    found |= {node.target.id for node in owner.body if isinstance(node, ast.AnnAssign)}
    used = [node for node in ast.walk(owner) if isinstance(node, ast.Attribute)]
    return found | {node.attr for node in used if ast.unparse(node.value) == "self"}


def test_no_two_attributes_of_one_object_share_a_name_on_a_board():
    paths = [*(ROOT / "firmware").rglob("*.py"), *(ROOT / "shared").rglob("*.py")]
    trees = [ast.parse(path.read_bytes()) for path in paths if "interfaces" not in path.parts]
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    for owner in classes:
        line = [owner]
        for member in line:
            bases = [ast.unparse(base) for base in member.bases]
            line += [other for other in classes if other.name in bases and other not in line]
        names = set().union(*map(attributes, line))
        assert len({board_names().get(name, name) for name in names}) == len(names), owner.name


def test_short_texts_leave_the_names_only_of_modules_that_are_seldom_loaded():
    source = (
        '"""Its first line is free."""\n'
        'PAIR = ("in a", "tuple")\n'
        "def told(count):\n"
        '    return ["Go on", "%d left" % count, "Shared", "told", PAIR, ("Go on", count)]\n'
    )
    trees = {"cards.py": ast.parse(source), "shell.py": ast.parse('WORD = "Shared"')}
    short_texts.gather({name: strip(tree) for name, tree in trees.items()})
    changed, before, after = written(trees["cards.py"]), {}, {}
    exec(source, before)
    exec(changed, after)
    assert after["told"](3) == before["told"](3)
    names = set(bytecode.names_in(bytecode.compiled(changed, "cards.mpy")))
    assert "Shared" in names and not names & {"Go on", "%d left", "in a"}
    assert "Go on" in bytecode.names_in(bytecode.compiled(source, "cards.mpy"))
    assert written(trees["shell.py"]) == "WORD = 'Shared'\n"
