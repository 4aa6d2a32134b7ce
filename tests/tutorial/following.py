"""Does what the tutorial says, to a copy of the checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/developing/tutorial.md").read_text(encoding="utf-8")
_COPIED = ("shared", "firmware", "host_sim/rollcall_host", "examples")
_PACKAGES = ("shared", "firmware", "host_sim")


def blocks(language):
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", PAGE, re.MULTILINE | re.DOTALL)
    return [dedent(block).strip("\n") for block in found]


COPY, SIMULATE, PLAY_AS_TEXT, INSTALL = blocks("sh")
LIST_IT, CHANGE_A_RULE = blocks("diff")


class Checkout:
    def __init__(self, folder):
        self.root, self.data = folder / "checkout", folder / "data"
        for name in _COPIED:
            shutil.copytree(ROOT / name, self.root / name)
        (self.root / "hardware").mkdir()
        for path in (ROOT / "pyproject.toml", *ROOT.glob("hardware/*.toml")):
            shutil.copy(path, self.root / path.relative_to(ROOT))

    def with_pig(self):
        if "pig" in (self.root / "shared/rollcall/added/__init__.py").read_text("utf-8"):
            pytest.skip("this checkout has followed the tutorial already")
        program, _, pattern, target = shlex.split(COPY)
        assert program == "cp"
        for path in self.root.glob(pattern):  # by hand, as Windows has no cp
            shutil.copytree(path, self.root / target / path.name, dirs_exist_ok=True)
        self.edit(LIST_IT)
        return self

    def edit(self, diff):
        name, old, new = re.fullmatch(r"--- (.*)\n-(.*)\n\+(.*)", diff).groups()
        text = (self.root / name).read_text(encoding="utf-8")
        assert text.count(old + "\n") == 1
        (self.root / name).write_text(text.replace(old + "\n", new + "\n"), encoding="utf-8")

    def start(self, *arguments):
        """Python, with this copy's packages ahead of those that are installed."""
        standard = sysconfig.get_path("stdlib")  # first, or the firmware's code.py hides its own
        paths = os.pathsep.join([standard, *(str(self.root / name) for name in _PACKAGES)])
        return subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": paths, "ROLLCALL_DATA_DIR": str(self.data)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def python(self, *arguments, typed="", fails=False):
        with self.start(*arguments) as process:
            said = process.communicate(typed)[0]
        assert bool(process.returncode) == fails, said
        return said

    def run(self, command, *more, **how):
        return self.python(*as_python(command), *more, **how)

    def run_tests(self, name, *more):
        """Run one of the files in with_pig/, whose tests import the game."""
        path = Path(__file__).parent / "with_pig" / name
        self.python("-m", "pytest", "-q", "-p", "no:cacheprovider", path, *more)


def as_python(command):
    program, *arguments = shlex.split(command)
    assert program == "rollcall"
    return "-m", "rollcall_host", *arguments
