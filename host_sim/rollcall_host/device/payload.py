"""The files that go on the drive, gathered from this installation with no network."""

import ast
import zlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ..builds import ROOT
from ..errors import UserError
from . import bytecode, constants, private_names
from .stripping import stripped, written

OUR_FOLDERS = ("lib/rollcall", "lib/rollcall_firmware")
# These start the rest, so they are written last, in this order. boot.py takes the drive away.
STARTERS = ("safemode.py", "code.py", "boot.py")
_DRIVERS = ("adafruit_st7789", "adafruit_displayio_ssd1306")
# Apart from the owner's libraries, so that neither hides the other. The firmware looks here first.
_DRIVERS_FOLDER = "lib/rollcall_firmware/drivers"
_FOR_TYPE_CHECKERS = "interfaces"  # a folder
_PUBLIC = ("rollcall/sheet/game.py", "rollcall/sheet/lines.py", "rollcall/sheet/table.py")


def _origin(module: str) -> Path:
    spec = find_spec(module)
    if not (spec and spec.origin):
        raise UserError(f"the library {module} is missing; install Roll Call again with pip")
    return Path(spec.origin)


def _is_for_the_board(path: Path) -> bool:
    """The path is within its package."""
    hidden = any(part.startswith((".", "__pycache__")) for part in path.parts)
    return not (hidden or path.parts[0] in (_FOR_TYPE_CHECKERS, "py.typed"))


def _parsed(path: Path, name: str) -> ast.Module:
    try:
        return stripped(path.read_text(encoding="utf-8"))
    except SyntaxError as error:
        raise UserError(f"{name}, line {error.lineno}: {error.msg}") from None


def _stamp(body: bytes) -> bytes:
    return b"# Roll Call %08x\n" % zlib.crc32(body)


def is_stamped(data: bytes) -> bool:
    """Whether some release installed this file outside our folders, and nobody has edited it."""
    first, newline, body = data.partition(b"\n")
    return first + newline == _stamp(body)


@cache
def payload(as_bytecode: bool = True) -> dict[str, bytes]:
    """Contents by path, in the order to write them."""
    files, trees = {}, {}
    for folder in OUR_FOLDERS:
        source = _origin(folder.removeprefix("lib/")).parent
        for path in sorted(source.rglob("*")):
            name = f"{source.name}/{path.relative_to(source).as_posix()}"
            if not (path.is_file() and _is_for_the_board(path.relative_to(source))):
                continue
            if path.suffix == ".py":
                trees[name] = _parsed(path, name)
            else:
                files[f"lib/{name}"] = path.read_bytes()
    constants.inline({name[:-3].replace("/", "."): tree for name, tree in trees.items()})
    private_names.shorten(list(trees.values()), [trees[name] for name in _PUBLIC])
    # Both drivers, so that a changed display is only a changed setting.
    notices = []
    for driver in _DRIVERS:
        text = _origin(driver).read_text(encoding="utf-8")
        trees[f"{_DRIVERS_FOLDER.removeprefix('lib/')}/{driver}.py"] = stripped(text)
        notices += [driver, *(line for line in text.splitlines() if line.startswith("# SPDX")), ""]
    files[f"{_DRIVERS_FOLDER}/LICENSE.txt"] = "\n".join(notices).encode()
    for name, tree in trees.items():
        if name.endswith("/__init__.py") and not tree.body:
            continue  # on a board, the folder alone makes a package
        if as_bytecode:
            files[f"lib/{name[:-3]}.mpy"] = bytecode.compiled(written(tree), name)
        else:
            files[f"lib/{name}"] = written(tree).encode()
    for name in STARTERS:
        # The stamp takes the place of the docstring, so that the lines below keep their numbers.
        body = (ROOT / "firmware" / name).read_text(encoding="utf-8").partition("\n")[2].encode()
        files[name] = _stamp(body) + body
    return files
