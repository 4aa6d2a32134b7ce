"""Prints the Python that the page runs, as JSON by path. It needs no package but Python's own.

What bridge.py imports comes `first`, and what its LATER adds comes `later`. Comments, docstrings
and annotations are left out, as for a board. Each statement keeps its line, so a traceback leads to
the checkout.
"""

import ast
import json
import sys
from collections.abc import Iterable
from modulefinder import ModuleFinder
from pathlib import Path

ROOT = Path(__file__).parents[3]
FOLDERS = (ROOT / "shared", ROOT / "host_sim/web/python")


def imported(modules: Iterable[str]) -> set[Path]:
    finder = ModuleFinder([str(folder) for folder in FOLDERS])
    for module in modules:
        finder.import_hook(module)
    return {Path(file) for module in finder.modules.values() if (file := vars(module)["__file__"])}


def sources(paths: set[Path]) -> dict[str, str]:
    from rollcall_host.linker.stripping import strip, written

    return {
        path.relative_to(folder).as_posix(): written(strip(ast.parse(path.read_text("utf-8"))))
        for path in sorted(paths)
        for folder in FOLDERS
        if path.is_relative_to(folder)
    }


def main() -> None:
    sys.path[:0] = [*map(str, FOLDERS), str(ROOT / "host_sim")]
    from bridge import LATER

    first = imported(["bridge", "rollcall.together.parsing"])  # Mode.parse imports that by name
    parts = {"first": sources(first), "later": sources(imported(LATER) - first)}
    json.dump(parts, sys.stdout)


if __name__ == "__main__":
    main()
