"""Prints the Python that the page runs, as JSON by path. It needs no package but Python's own.

Comments, docstrings and annotations are left out, as they are for a board. Each statement keeps
its line, so a traceback leads to the checkout.
"""

import ast
import json
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
FOLDERS = (ROOT / "shared", ROOT / "host_sim/web/python")
# A handheld's drive and serial port, and what only playing Cards needs.
UNUSED = (
    "rollcall/store/upkeep/blank.py",
    "rollcall/protocol.py",
    "rollcall/bots.py",
    "rollcall/words/cards",
    "rollcall/play/cards",
)


def sources() -> dict[str, str]:
    sys.path[:0] = [str(ROOT / "host_sim")]
    from rollcall_host.linker.stripping import strip, written

    paths = {
        path.relative_to(folder).as_posix(): path
        for folder in FOLDERS
        for path in sorted(folder.rglob("*.py"))
    }
    return {
        name: written(strip(ast.parse(path.read_text("utf-8"))))
        for name, path in paths.items()
        if not name.startswith(UNUSED)
    }


if __name__ == "__main__":
    json.dump(sources(), sys.stdout, separators=(",", ":"))
