"""Compiles for CircuitPython with MicroPython's mpy-cross, which is pinned in pyproject.toml.

CircuitPython 10 reads that compiler's format 6.3, under another first byte. Adafruit doesn't
promise this, so the board tests prove it.
"""

import ast
import io
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from ..errors import UserError

SERIES = 10  # CircuitPython keeps its bytecode's format within a major version
TESTED = "10.2.1"
_MICROPYTHON, _CIRCUITPYTHON = b"M\x06", b"C\x06"
_HEADER = 4  # bytes. Then come the counts of names and of constants, the names, and the constants
_TEXT, _BYTES, _TUPLE = 5, 6, 10  # kinds of constant. Those below _TEXT have no content
# The compiler makes a name of any text of ten letters or less, and a board keeps a name for good.
# Padded for the compiler, a text is a constant, which goes when its scene does.
_LONGEST_NAME = 10
_PADDING = "\x7f" * _LONGEST_NAME


def compiled(source: str, name: str, for_good: bool = False) -> bytes:
    """`name` is the file that a traceback will give. Assertions are left out.

    A file that is loaded `for_good` has its short texts as names, which take less room.
    """
    import mpy_cross  # which Windows on ARM lacks, where only installing needs it

    with tempfile.TemporaryDirectory() as folder:
        text, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        plain = _with_bare_tuples(source if for_good else _padded(source))
        text.write_bytes(plain.encode())
        run: Callable[..., subprocess.Popen[bytes]] = mpy_cross.run
        options = "-O2", "-X", "heapsize=16M", "-s", name, "-o", output
        compiler = run(*options, text, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode:
            raise UserError(f"{name} can't be compiled for a board:\n{complaint}")
        data = output.read_bytes()
    if not data.startswith(_MICROPYTHON):
        raise UserError("mpy-cross is not the pinned release; install Roll Call again with pip")
    return _unpadded(_CIRCUITPYTHON + data[len(_MICROPYTHON) :])


def _padded(source: str) -> str:
    """The source has one statement to a line, as ast.unparse() writes it, so no line moves."""
    tree = ast.parse(source)
    formats = [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    left_alone = {part for node in formats for part in ast.walk(node)}
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)) if (
                1 < len(text) <= _LONGEST_NAME and node not in left_alone
            ):
                node.value = text + _PADDING
    return ast.unparse(tree)


def _with_bare_tuples(source: str) -> str:
    """The compiler makes no tuple for `a, b = x, y`, but does if that has brackets."""
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_]) as values):
                line, bracket = lines[node.lineno - 1].encode(), values.col_offset  # in bytes
                lines[node.lineno - 1] = (line[:bracket] + line[bracket + 1 : -1]).decode()
    return "\n".join(lines)


def _read_number(file: io.BytesIO) -> int:
    """Seven bits a byte, highest first. The eighth says that more follow."""
    value, byte = 0, 128
    while byte & 128:
        (byte,) = file.read(1)
        value = value << 7 | byte & 127
    return value


def _number(value: int, more: int = 0) -> bytes:
    return (_number(value >> 7, 128) if value > 127 else b"") + bytes([value & 127 | more])


def _read_tables(bytecode: bytes) -> tuple[io.BytesIO, list[str], int]:
    """The file at its first constant, its own names, and how many constants it has."""
    file = io.BytesIO(bytecode)
    file.seek(_HEADER)
    names, constants = _read_number(file), _read_number(file)
    # A name is twice its length, its text and a 0; or an odd number, for one that is built in.
    sizes = (_read_number(file) for _ in range(names))
    own = [file.read(size // 2 + 1)[:-1].decode() for size in sizes if size % 2 == 0]
    return file, own, constants


def _unpadded_constant(file: io.BytesIO) -> bytes:
    kind = file.read(1)
    if kind[0] < _TEXT:
        return kind
    size = _read_number(file)
    if kind[0] == _TUPLE:
        return kind + _number(size) + b"".join(_unpadded_constant(file) for _ in range(size))
    content = file.read(size)
    if kind[0] == _TEXT:
        content = content.removesuffix(_PADDING.encode())
    return kind + _number(len(content)) + content + file.read(kind[0] in (_TEXT, _BYTES))


def _unpadded(bytecode: bytes) -> bytes:
    file, _, count = _read_tables(bytecode)
    head = bytecode[: file.tell()]
    return head + b"".join(_unpadded_constant(file) for _ in range(count)) + file.read()


def names_in(bytecode: bytes) -> list[str]:
    return _read_tables(bytecode)[1]


def with_names(bytecode: bytes, names: Iterable[str]) -> bytes:
    """The same module, with more names for a board to load with it."""
    file, own, _ = _read_tables(bytecode)
    end = file.tell()
    file.seek(_HEADER)
    count = _read_number(file)
    added = sorted(name.encode() for name in set(names) - set(own))
    more = b"".join(_number(2 * len(name)) + name + b"\0" for name in added)
    head = bytecode[:_HEADER] + _number(count + len(added))
    return head + bytecode[file.tell() : end] + more + bytecode[end:]
