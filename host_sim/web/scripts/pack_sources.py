"""Prints the Python that the page runs, as JSON by path. It needs no package but Python's own.

What bridge.py imports comes `first`, and what its LATER adds comes `later`. Comments, docstrings
and annotations are left out, as for a board. Each statement keeps its line, so a traceback leads to
the checkout.
"""

import ast
import json
import sys
import tempfile
from collections.abc import Iterable
from modulefinder import ModuleFinder
from pathlib import Path

ROOT = Path(__file__).parents[3]
FOLDERS = (ROOT / "shared", ROOT / "host_sim/web/python")


def imported(folder: Path, modules: Iterable[str]) -> dict[str, str]:
    finder = ModuleFinder([str(folder)])
    for module in modules:
        finder.import_hook(module)
    paths = sorted(Path(file) for it in finder.modules.values() if (file := vars(it)["__file__"]))
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def main() -> None:
    sys.path[:0] = [*map(str, FOLDERS), str(ROOT / "host_sim")]
    from bridge import LATER
    from rollcall_host.linker.stripping import strip, written

    with tempfile.TemporaryDirectory() as name:  # stripped, so that a type's import takes nothing
        stripped = Path(name)
        for folder in FOLDERS:
            for path in folder.rglob("*.py"):
                copy = stripped / path.relative_to(folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text(written(strip(ast.parse(path.read_text("utf-8")))), "utf-8")
        (stripped / "rollcall/store/__init__.py").write_text("")  # which gathers the code for flash
        first = imported(stripped, ["bridge", "rollcall.together.parsing"])  # Mode.parse names it
        later = {
            path: text for path, text in imported(stripped, LATER).items() if path not in first
        }
    json.dump({"first": first, "later": later}, sys.stdout)


if __name__ == "__main__":
    main()
