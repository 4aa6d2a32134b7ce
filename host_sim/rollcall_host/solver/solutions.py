"""Solves a set of rules once, and keeps its values in the user's cache folder.

A file such as yatzy-1.bin is _HEADER, which begins RCSV, and then each state's value. It is written
whole or not at all, and a damaged one is solved again. Asking whether there is one does not load
numpy.
"""

import os
import struct
import sys
from binascii import crc32
from contextlib import suppress
from pathlib import Path

import platformdirs

from rollcall.coach.value_table import POINT
from rollcall.sheet.lines import Rules

from ..drafts import write_whole

VERSION = 1  # raise it when the format, the numbering of states or any rule changes
VALUE_TYPE = "<i4"
_HEADER = struct.Struct("<4sH10sII")  # magic, version, the rules' key, the values' size and CRC

_loaded: dict[tuple[str, Path | None], bytes] = {}


def path_of(rules: Rules) -> Path | None:
    """None if there is no home folder to keep it in."""
    try:
        folder = os.environ.get("ROLLCALL_CACHE_DIR") or platformdirs.user_cache_dir(
            "rollcall", False
        )
        return Path(folder).expanduser() / f"{rules.key}-{VERSION}.bin"
    except RuntimeError:
        return None


def is_kept(rules: Rules) -> bool:
    with suppress(OSError, ValueError):
        return _load(rules, path_of(rules)) is not None
    return False


def values_of(rules: Rules) -> bytes:
    """The points to come in each state, counting POINT to a point."""
    path = path_of(rules)
    try:
        values = _load(rules, path)
    except (OSError, ValueError) as error:
        values = None
        _say(f"The solution in {path} can't be used ({_cause(error)}), so it will be made again.")
    if values is None:
        values = _loaded[rules.key, path] = _solve(rules)
        _keep(rules, path, values)
    return values


def _header(rules: Rules, values: bytes) -> bytes:
    return _HEADER.pack(b"RCSV", VERSION, rules.key.encode(), len(values), crc32(values))


def _load(rules: Rules, path: Path | None) -> bytes | None:
    if path and (rules.key, path) not in _loaded:
        with suppress(FileNotFoundError, NotADirectoryError):
            content = path.read_bytes()
            values = content[_HEADER.size :]
            if content[: _HEADER.size] != _header(rules, values):
                raise ValueError("it is damaged")
            _loaded[rules.key, path] = values
    return _loaded.get((rules.key, path))


def _solve(rules: Rules) -> bytes:
    from tqdm import tqdm

    from . import perfect

    task = f"Solving the {rules.title} rules"
    watched = bool(sys.stderr and sys.stderr.isatty())
    if not watched:
        _say(f"{task}. This is done once, and takes some seconds.")
    look = "{l_bar}{bar}| {elapsed}<{remaining}"
    with tqdm(desc=task, total=1, bar_format=look, leave=False, disable=not watched) as bar:

        def show(done: int, count: int) -> None:
            bar.total = count
            bar.update(done - bar.n)

        values = perfect.solve(rules=rules, progress=show)
    return (values * POINT).round().astype(VALUE_TYPE).tobytes()


def _keep(rules: Rules, path: Path | None, values: bytes) -> None:
    try:
        if path is None:
            raise OSError("there is no home folder")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, _header(rules, values) + values)
    except OSError as error:
        where = f" in {path.parent}" if path else ""
        _say(
            f"The solution can't be kept{where} ({_cause(error)}), so it will be made again next"
            " time. ROLLCALL_CACHE_DIR can name another folder."
        )


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _say(words: str) -> None:
    if sys.stderr:  # if it was closed, print() would spoil standard output
        print(words, file=sys.stderr, flush=True)
