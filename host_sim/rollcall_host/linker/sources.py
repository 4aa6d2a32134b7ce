"""The modules that can be linked: ours, and the libraries that the firmware imports."""

import ast
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ..errors import UserError

MAIN = "main"  # the function by which a loaded module is entered
OURS = ("rollcall", "rollcall_firmware")
LIBRARIES = ("adafruit_display_text", "adafruit_miniqr")


@dataclass(eq=False)
class Source:
    name: str
    path: Path
    tree: ast.Module

    @property
    def package(self) -> str:
        return self.name if self.path.stem == "__init__" else self.name.rpartition(".")[0]


def origin(module: str) -> Path:
    """The file of a top-level module or package, which is not imported."""
    spec = find_spec(module)
    if not (spec and spec.origin):
        raise UserError(f"the library {module} is missing; install Roll Call again with pip")
    return Path(spec.origin)


def path_of(module: str) -> Path | None:
    """None if it is not a module that is linked, such as one of CircuitPython's own."""
    top, *rest = module.split(".")
    if top not in OURS + LIBRARIES:
        return None
    if not rest:
        return origin(top)
    place = origin(top).parent.joinpath(*rest)
    # By listing, since on some systems the class Coach would be taken for coach.py.
    names = [path.name for path in place.parent.iterdir()] if place.parent.is_dir() else []
    if place.name + ".py" in names:
        return place.with_suffix(".py")
    return place / "__init__.py" if place.name in names and place.is_dir() else None


def read(name: str, path: Path) -> Source:
    try:
        return Source(name, path, ast.parse(path.read_bytes()))
    except SyntaxError as error:
        raise UserError(f"{path}, line {error.lineno}: {error.msg}") from None
