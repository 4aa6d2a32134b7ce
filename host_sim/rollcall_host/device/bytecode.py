"""Compiles for CircuitPython with MicroPython's mpy-cross, which is pinned in pyproject.toml.

CircuitPython 10 reads that compiler's format 6.3, under another first byte. Adafruit doesn't
promise this, so the board tests prove it.
"""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import mpy_cross

from ..errors import UserError

SERIES = 10  # CircuitPython keeps its bytecode's format within a major version
TESTED = "10.2.1"
_MICROPYTHON, _CIRCUITPYTHON = b"M\x06", b"C\x06"


def compiled(source: str, name: str) -> bytes:
    """`name` is the file that a traceback will give."""
    with tempfile.TemporaryDirectory() as folder:
        text, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        text.write_bytes(source.encode())
        run: Callable[..., subprocess.Popen[bytes]] = mpy_cross.run
        compiler = run("-s", name, "-o", output, text, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode:
            raise UserError(f"{name} can't be compiled for a board:\n{complaint}")
        data = output.read_bytes()
    if not data.startswith(_MICROPYTHON):
        raise UserError("mpy-cross is not the pinned release; install Roll Call again with pip")
    return _CIRCUITPYTHON + data[len(_MICROPYTHON) :]
