"""The engine, unchanged, on real 32-bit MicroPython."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.board.harness.provision import cached
from tests.programs import require

ROOT = Path(__file__).parents[2]
HERE = Path(__file__).with_name("micropython")
FIXTURES = [ROOT / "tests/fixtures" / name for name in ("tables-v1.txt", "records-v1.txt")]
LINKS = ROOT / "tests/fixtures/links-v1.txt"
ENGINE = [path for path in (ROOT / "shared").rglob("*") if path.suffix in (".py", ".bin")]


def output(*command, cwd=ROOT):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


@pytest.fixture(scope="module")
def micropython():
    require("node", "npm")

    def install(folder):
        shutil.copy(HERE / "package.json", folder)
        output(shutil.which("npm"), "install", "--ignore-scripts", "--no-audit", cwd=folder)

    modules = cached("micropython", (HERE / "package.json").read_bytes(), install) / "node_modules"
    files = [path.relative_to(ROOT).as_posix() for path in [*ENGINE, *FIXTURES, LINKS]]
    return lambda script, *more: output("node", HERE / "run.mjs", modules, script, *files, *more)


def test_it_is_micropython_and_every_module_of_the_engine_imports(micropython, tmp_path):
    modules = [path for path in ENGINE if path.suffix == ".py"]
    names = [path.relative_to(ROOT / "shared").with_suffix("").parts for path in modules]
    imports = [f"import {'.'.join(name).removesuffix('.__init__')}\n" for name in names]
    script = tmp_path / "imports.py"
    script.write_text("".join(imports) + "import sys\nprint(sys.implementation.name, sys.maxsize)")
    assert micropython(script) == [f"micropython {2**31 - 1}"]


def test_the_pinned_tables_and_records_come_out_the_same(micropython):
    pinned = [line for path in FIXTURES for line in path.read_text().splitlines()[1:]]
    assert set(pinned) <= set(micropython("tests/engine/golden.py"))


@pytest.mark.parametrize(
    "script", sorted(ROOT.glob("tests/*/golden.py")), ids=lambda path: path.parent.name
)
def test_a_golden_script_prints_what_it_does_on_cpython(micropython, script):
    expected = output(sys.executable, script)
    assert expected
    assert micropython(script) == expected
