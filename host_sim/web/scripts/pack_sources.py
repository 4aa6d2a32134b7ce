"""Prints the Python that the page runs, as JSON by path. It needs no package but Python's own.

Only what bridge.py can import is taken. Comments, docstrings and annotations are left out, as they
are for a board. Each statement keeps its line, so a traceback leads to the checkout.
"""

import ast
import json
import sys
from modulefinder import ModuleFinder
from pathlib import Path

ROOT = Path(__file__).parents[3]
FOLDERS = (ROOT / "shared", ROOT / "host_sim/web/python")


def imported() -> list[Path]:
    finder = ModuleFinder([str(folder) for folder in FOLDERS])
    finder.import_hook("bridge")
    for parser in FOLDERS[0].glob("rollcall/*/parsing.py"):  # Mode.parse imports these by name
        finder.import_hook(f"rollcall.{parser.parent.name}.parsing")
    files = (vars(module)["__file__"] for module in finder.modules.values())
    return sorted(Path(file) for file in files if file)


def sources() -> dict[str, str]:
    sys.path[:0] = [str(ROOT / "host_sim")]
    from rollcall_host.linker.stripping import strip, written

    return {
        path.relative_to(folder).as_posix(): written(strip(ast.parse(path.read_text("utf-8"))))
        for path in imported()
        for folder in FOLDERS
        if path.is_relative_to(folder)
    }


if __name__ == "__main__":
    json.dump(sources(), sys.stdout, separators=(",", ":"))
