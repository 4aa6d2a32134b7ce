"""The files that go on the drive, gathered from this installation with no network."""

import ast
import builtins
import zlib
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ..builds import ROOT
from ..errors import UserError
from . import bytecode, constants, short_arguments, short_names, short_paths, short_texts
from .stripping import strip, without, written

OUR_FOLDERS = ("lib/rollcall", "lib/rollcall_firmware")
# These start the rest, so they are written last, in this order. boot.py takes the drive away.
STARTERS = ("safemode.py", "code.py", "boot.py")
_DRIVERS = (
    "adafruit_st7789",
    "adafruit_ili9341",
    "adafruit_displayio_ssd1306",
    "adafruit_displayio_sh1106",
)
# The firmware's QR encoder, and the functions of it that the firmware replaces or never calls.
_QR, _QR_UNUSED = "adafruit_miniqr", ("_map_data", "get_mask", "__repr__")
# Apart from the owner's libraries, so that neither hides the other. The firmware looks here first.
_DRIVERS_FOLDER = "rollcall_firmware/drivers"
_LICENCE = "LICENSE.txt"
_FOR_TYPE_CHECKERS = "interfaces"  # a folder
_SHARING, _LINK = "rollcall/sharing/", "rollcall/sharing/link.py"  # a board only writes links
_NAMES = "lib/rollcall_firmware/boards/pico/starting/names.mpy"
# Modules that are loaded at power-on or never, so that their names need no place kept.
_NOT_IN_PLAY: tuple[str, ...] = (
    "/boards/pico/starting/",
    "/boards/starting",
    *_DRIVERS,
    "/salvage",
    "/blank",
    "/bots",
)
_NOT_IN_PLAY += ("/compact",)  # only the small display loads these, and it has heap to spare
# A program on the board may use these, and all that a Game has.
_PUBLIC: tuple[str, ...] = (
    "LINES",
    "points",
    "line",
    "daily_table",
    "year",
    "month",
    "day",
    "face",
)
_PUBLIC += ("practice_table", "code", "ranked_moves", "record_of", "game_of", "Move", "record")
_PUBLIC += ("expected", "cost")
_GAME = "rollcall/sheet/game.py"
_CALLED_BY_OTHERS = ("rollcall/sheet/", "rollcall/bots")  # perhaps with their arguments' names


def _origin(module: str) -> Path:
    spec = find_spec(module)
    if not (spec and spec.origin):
        raise UserError(f"the library {module} is missing; install Roll Call again with pip")
    return Path(spec.origin)


def _is_for_the_board(path: Path) -> bool:
    """The path is within lib/."""
    if path.as_posix().startswith(_SHARING):
        return path.as_posix() == _LINK
    hidden = any(part.startswith((".", "__pycache__")) for part in path.parts)
    return not (hidden or path.parts[1] in (_FOR_TYPE_CHECKERS, "py.typed"))


def _stamp(body: bytes) -> bytes:
    return b"# Roll Call %08x\n" % zlib.crc32(body)


def is_stamped(data: bytes) -> bool:
    """Whether some release installed this file outside our folders, and nobody has edited it."""
    first, newline, body = data.partition(b"\n")
    return first + newline == _stamp(body)


def _our_files() -> dict[str, Path]:
    """By their paths within lib/."""
    found = {}
    for folder in OUR_FOLDERS:
        source = _origin(folder.removeprefix("lib/")).parent
        for path in sorted(source.rglob("*")):
            if path.is_file() and _is_for_the_board(path.relative_to(source.parent)):
                found[path.relative_to(source.parent).as_posix()] = path
    return found


def _parsed() -> dict[str, ast.Module]:
    """Our modules, and the one library that is loaded in play, whose names must be as short."""
    library = without(ast.parse(_origin(_QR).read_bytes()), _QR_UNUSED)
    trees = {f"{_DRIVERS_FOLDER}/{_QR}.py": library}
    for name, path in _our_files().items():
        try:
            if path.suffix == ".py":
                trees[name] = ast.parse(path.read_bytes())
        except SyntaxError as error:
            raise UserError(f"{path}, line {error.lineno}: {error.msg}") from None
    return trees


@cache
def board_names() -> dict[str, str]:
    """What each of the checkout's names is called on a board, unless it is called the same."""
    trees = {name: strip(short_names.with_declared(tree)) for name, tree in _parsed().items()}
    outside = [ast.parse((ROOT / "firmware" / name).read_bytes()) for name in STARTERS]
    outside += [ast.parse(_origin(driver).read_bytes()) for driver in _DRIVERS]
    kept = {name for tree in outside for name in short_names.names_in(tree)}
    kept |= {*_PUBLIC, *(name for name in short_names.names_in(trees[_GAME]) if name[0] != "_")}
    kept |= {part for name in trees for part in name.removesuffix(".py").split("/")}
    return short_names.choose(list(trees.values()), kept)


def _program() -> dict[str, ast.Module]:
    """Our modules as a board gets them, and every driver: changing the display is a setting."""
    trees = {name: strip(tree) for name, tree in _parsed().items()}
    modules = {name.removeprefix(_DRIVERS_FOLDER + "/"): tree for name, tree in trees.items()}
    constants.inline({name[:-3].replace("/", "."): tree for name, tree in modules.items()})
    for tree in trees.values():
        short_names.rename(tree, board_names())
        short_paths.shorten(tree)
    short_arguments.share(trees, _CALLED_BY_OTHERS)
    for driver in _DRIVERS:
        trees[f"{_DRIVERS_FOLDER}/{driver}.py"] = strip(ast.parse(_origin(driver).read_bytes()))
    # On a board, a folder alone makes a package.
    return {name: tree for name, tree in trees.items() if tree.body}


def _drivers_licences() -> bytes:
    lines = []
    for driver in (*_DRIVERS, _QR):
        text = _origin(driver).read_text(encoding="utf-8")
        lines += [driver, *(line for line in text.splitlines() if line.startswith("# SPDX")), ""]
    return "\n".join(lines).encode()


def _built_in(tree: ast.Module) -> Iterator[str]:
    """Names that a board has already: of the modules that a plain `import` loads, which are all
    CircuitPython's own, of what is taken from them, and of the builtins that are called."""
    nodes = list(ast.walk(tree))
    modules = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    yield from modules
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(module), name) if module in modules:
                yield name
            case ast.Call(ast.Name(name)) if name in vars(builtins):
                yield name


def lasting_names(files: dict[str, bytes]) -> set[str]:
    """All that a board will come to hold: each module's names, its own, and that of its file."""
    names = set()
    for path, data in files.items():
        if path.endswith(".mpy") and not any(word in path for word in _NOT_IN_PLAY):
            module = short_paths.module_name(path)
            package = module.rpartition(".")[0] or module  # which may have no file
            names |= {*bytecode.names_in(data), short_paths.file_name(path), module, package}
    return names


@cache
def payload() -> dict[str, bytes]:
    """Contents by path, in the order to write them."""
    data = {name: file for name, file in _our_files().items() if file.suffix != ".py"}
    files = {f"lib/{name}": file.read_bytes() for name, file in data.items()}
    # In one file, since each wastes part of a block of the board's drive.
    licences = [files.pop(name) for name in list(files) if name.endswith(_LICENCE)]
    files[f"lib/rollcall_firmware/{_LICENCE}"] = b"\n".join([*licences, _drivers_licences()])
    program = _program()
    short_texts.gather(program)
    for name, tree in program.items():
        # A board keeps this path for good. Any other name for tracebacks would be kept too.
        path = f"lib/{name[:-3]}.mpy"
        ours = not name.startswith(_DRIVERS_FOLDER)
        files[path] = bytecode.compiled(written(tree), short_paths.file_name(path), ours)
    built_in = {name for tree in program.values() for name in _built_in(tree)}
    files[_NAMES] = bytecode.with_names(files[_NAMES], lasting_names(files) - built_in)
    for name in STARTERS:
        # The stamp takes the place of the docstring, so that the lines below keep their numbers.
        body = (ROOT / "firmware" / name).read_text(encoding="utf-8").partition("\n")[2].encode()
        body = short_paths.starter(body)
        files[name] = _stamp(body) + body
    return files
