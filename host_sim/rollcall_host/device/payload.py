"""The files that go on the drive, gathered from this installation with no network."""

import ast
import zlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ..builds import ROOT
from ..errors import UserError
from . import constants, private_names
from .shrink import shrink

OUR_FOLDERS = ("lib/rollcall", "lib/rollcall_firmware")
# These start the rest, so they are written last, in this order. boot.py takes the drive away.
STARTERS = ("safemode.py", "code.py", "boot.py")
_DRIVERS = ("adafruit_st7789", "adafruit_displayio_ssd1306")
# Of adafruit_display_text. Compiling its labels would take more heap than a game leaves.
_UNUSED = ("wrap_text_to_pixels", "LabelBase")
_FOR_TYPE_CHECKERS = "Only type checkers import this file."
_PUBLIC = ("rollcall.sheet.game", "rollcall.sheet.lines", "rollcall.sheet.table")


def _origin(module: str) -> Path:
    spec = find_spec(module)
    if not (spec and spec.origin):
        raise UserError(f"the library {module} is missing; install Roll Call again with pip")
    return Path(spec.origin)


def _is_for_the_board(path: Path) -> bool:
    if not path.is_file() or path.name.startswith(".") or "__pycache__" in path.parts:
        return False
    if path.suffix == ".py":
        return _FOR_TYPE_CHECKERS not in path.read_text(encoding="utf-8").partition("\n")[0]
    return path.name != "py.typed"


def _stamp(body: bytes) -> bytes:
    return b"# Roll Call %08x\n" % zlib.crc32(body)


def is_stamped(data: bytes) -> bool:
    """Whether some release installed this file outside our folders, and nobody has edited it."""
    first, newline, body = data.partition(b"\n")
    return first + newline == _stamp(body)


@cache
def payload() -> dict[str, bytes]:
    """Contents by path, in the order to write them."""
    files, modules = {}, {}
    for folder in OUR_FOLDERS:
        source = _origin(folder.removeprefix("lib/")).parent
        for path in filter(_is_for_the_board, sorted(source.rglob("*"))):
            name = f"{folder}/{path.relative_to(source).as_posix()}"
            files[name] = path.read_bytes()
            if path.suffix == ".py":
                modules[name] = name.removeprefix("lib/").removesuffix(".py").replace("/", ".")
    trees = {module: ast.parse(files[name]) for name, module in modules.items()}
    constants.inline(trees)
    private_names.shorten(list(trees.values()), [trees[module] for module in _PUBLIC])
    files |= {name: shrink(ast.unparse(trees[module])).encode() for name, module in modules.items()}
    text = _origin("adafruit_display_text").parent
    shared = {f"lib/{text.name}/__init__.py": text / "__init__.py"}
    # Both drivers, so that a changed display is only a changed setting.
    shared |= {f"lib/{driver}.py": _origin(driver) for driver in _DRIVERS}
    shared |= {name: ROOT / "firmware" / name for name in STARTERS}
    for name, path in shared.items():
        body = shrink(path.read_text(encoding="utf-8"), _UNUSED).encode()
        files[name] = _stamp(body) + body
    return files
