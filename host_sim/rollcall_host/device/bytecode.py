"""Compiles for CircuitPython with MicroPython's mpy-cross, which is pinned in pyproject.toml.

CircuitPython 10 reads that compiler's format 6.3, under another first byte. Adafruit doesn't
promise this, so the board tests prove it.
"""

import io
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import mpy_cross

from ..errors import UserError

SERIES = 10  # CircuitPython keeps its bytecode's format within a major version
TESTED = "10.2.1"
_MICROPYTHON, _CIRCUITPYTHON = b"M\x06", b"C\x06"
_NONE = b"\x01"  # as a constant
_HEADER = 4  # bytes. Then come the counts of names and of constants, and then the names


def compiled(source: str, name: str, numbered: bool = True) -> bytes:
    """`name` is the file that a traceback will give, with the line if it is `numbered`."""
    with tempfile.TemporaryDirectory() as folder:
        text, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        text.write_bytes(source.encode())
        run: Callable[..., subprocess.Popen[bytes]] = mpy_cross.run
        level = "-O0" if numbered else "-O3"
        compiler = run(level, "-s", name, "-o", output, text, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode:
            raise UserError(f"{name} can't be compiled for a board:\n{complaint}")
        data = output.read_bytes()
    if not data.startswith(_MICROPYTHON):
        raise UserError("mpy-cross is not the pinned release; install Roll Call again with pip")
    return _with_a_constant(_CIRCUITPYTHON + data[len(_MICROPYTHON) :])


def _read_number(file: io.BytesIO) -> int:
    """Seven bits a byte, highest first. The eighth says that more follow."""
    value, byte = 0, 128
    while byte & 128:
        (byte,) = file.read(1)
        value = value << 7 | byte & 127
    return value


def _number(value: int, more: int = 0) -> bytes:
    return (_number(value >> 7, 128) if value > 127 else b"") + bytes([value & 127 | more])


def _read_names(file: io.BytesIO, count: int) -> list[str]:
    """Each is twice its length, its text and a 0; or an odd number, for one that is built in."""
    sizes = (_read_number(file) for _ in range(count))
    return [file.read(size // 2 + 1)[:-1].decode() for size in sizes if size % 2 == 0]


def count_of_constants(bytecode: bytes) -> int:
    file = io.BytesIO(bytecode[_HEADER:])
    _read_number(file)
    return _read_number(file)


def _with_a_constant(bytecode: bytes) -> bytes:
    """A board keeps a module's constants after its names, and a pointer to the first.

    With none, that can point to the heap's next block, and keep whatever is put there for good.
    """
    if count_of_constants(bytecode):
        return bytecode
    file = io.BytesIO(bytecode)
    file.seek(_HEADER)
    count, at = _read_number(file), file.tell()
    _read_number(file)
    _read_names(file, count)
    return bytecode[:at] + _number(1) + bytecode[at + 1 : file.tell()] + _NONE + file.read()


def names_in(bytecode: bytes) -> list[str]:
    file = io.BytesIO(bytecode[_HEADER:])
    count, _ = _read_number(file), _read_number(file)
    return _read_names(file, count)


def with_names(bytecode: bytes, names: Iterable[str]) -> bytes:
    """The same module, with more names for a board to load with it."""
    file = io.BytesIO(bytecode[_HEADER:])
    count = _read_number(file)
    start = _HEADER + file.tell()
    _read_number(file)
    _read_names(file, count)
    end = _HEADER + file.tell()
    more = [_number(2 * len(name)) + name + b"\0" for name in sorted(map(str.encode, names))]
    head = bytecode[:_HEADER] + _number(count + len(more))
    return head + bytecode[start:end] + b"".join(more) + bytecode[end:]
