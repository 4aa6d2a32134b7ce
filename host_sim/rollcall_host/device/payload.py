"""The files that go on the drive, gathered from this installation with no network."""

import ast
import string
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rollcall_firmware.boards.starting import DRIVERS
from rollcall_firmware.kernel.scenes import POWER_ON

from ..errors import UserError
from ..linker import bytecode
from ..linker.firmware import FOLDER, FOR_GOOD, STARTERS, firmware, starter
from ..linker.program import file_name
from ..linker.sources import LIBRARIES, OURS, origin
from ..linker.stripping import strip

_COMPILER = "mpy-cross==1.29.0.post2"  # as pyproject.toml has it
_LICENCE = "LICENSE.txt"
_NOT_DATA = (".py", ".pyc", ".typed")


def _stamp(body: bytes) -> bytes:
    return b"# Roll Call %08x\n" % zlib.crc32(body)


def is_stamped(data: bytes) -> bool:
    """Whether some release installed this file outside our folders, and nobody has edited it."""
    first, newline, body = data.partition(b"\n")
    return first + newline == _stamp(body)


def _not_code() -> list[Path]:
    paths = [path for name in OURS for path in sorted(origin(name).parent.rglob("*.*"))]
    return [path for path in paths if path.suffix not in _NOT_DATA and path.name[0] != "."]


def data_files() -> dict[str, Path]:
    """By their paths from the modules that read them, which are linked into one folder."""
    found = {}
    for path in _not_code():
        home = next(folder for folder in path.parents if (folder / "__init__.py").exists())
        if path.name != _LICENCE:
            found[path.relative_to(home).as_posix()] = path
    return found


def _licences() -> bytes:
    """In one file, since each wastes part of a block of the board's drive."""
    texts = [path.read_text(encoding="utf-8") for path in _not_code() if path.name == _LICENCE]
    for library in (*DRIVERS.values(), *LIBRARIES):
        lines = origin(library).read_text(encoding="utf-8").splitlines()
        texts.append("\n".join([library, *(it for it in lines if it.startswith("# SPDX")), ""]))
    return "\n".join(texts).encode()


def lasting_names(code: dict[str, bytes]) -> set[str]:
    """All that a board would come to hold, given the linked files by their names.

    Those are each file's names, its own two, and any letter that is taken from a text.
    """
    names = {name for data in code.values() for name in bytecode.names_in(data)}
    return names | {*code, *(f"{name}.mpy" for name in code), *string.printable[:95]}


def _code() -> dict[str, bytes]:
    if not find_spec("mpy_cross"):
        raise UserError(
            "the firmware is compiled by the package mpy-cross, which is not installed. It has no"
            " build for Windows on ARM: there, install Roll Call in a Python for x64 and run"
            f" `pip install {_COMPILER}`, or use another PC. Playing does not need it"
        )

    def compiled(name: str) -> bytes:
        return bytecode.compiled(firmware().files[name].source, f"{name}.mpy", name in FOR_GOOD)

    names = list(firmware().files)
    with ThreadPoolExecutor() as pool:
        code = dict(zip(names, pool.map(compiled, names), strict=True))
    # A board never frees a name. Loaded at power-on they lie together, and not all over the heap.
    first = file_name(POWER_ON)
    code[first] = bytecode.with_names(code[first], lasting_names(code))
    # Every driver goes on, so that changing the display is a setting.
    for driver in DRIVERS.values():
        source = ast.unparse(strip(ast.parse(origin(driver).read_bytes())))
        code[driver] = bytecode.compiled(source, f"{driver}.mpy")
    return code


@cache
def payload() -> dict[str, bytes]:
    """Contents by path, in the order to write them."""
    ours = {name: path.read_bytes() for name, path in data_files().items()}
    ours |= {_LICENCE: _licences()} | {f"{name}.mpy": data for name, data in _code().items()}
    files = {f"{FOLDER}/{name}": data for name, data in ours.items()}
    for name in STARTERS:
        # The stamp takes the place of the docstring, so that the lines below keep their numbers.
        body = starter(name).partition("\n")[2].encode()
        files[name] = _stamp(body) + body
    return files
