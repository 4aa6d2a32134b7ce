"""Writes an export or a report without harming a file that is already there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ..decoding import decode
from ..drafts import drafting
from ..errors import UserError

_HEAD = 8192  # bytes; rollcall.dat has no NUL in its first 3,584


@contextmanager
def replacing(path: Path, encoding: str) -> Iterator[TextIO]:
    """A file that takes `path`'s place only once it is whole."""
    if path.is_dir():
        raise UserError(f"{path} is a folder. Name a file in it")
    if not path.parent.is_dir():
        raise UserError(f"there is no folder {path.parent}")
    if path.exists() and not path.is_file():  # a pipe or a device
        with path.open("w", encoding=encoding, newline="") as file:
            yield file
        return
    target = path.resolve()
    if target.exists():
        with target.open("rb") as old:
            if "\0" in decode(old.read(_HEAD)):
                raise UserError(f"{path} is not a text file, so it was kept. Choose another name")
    try:
        with drafting(target) as draft, draft.open("w", encoding=encoding, newline="") as file:
            yield file
    except OSError as error:
        raise UserError(f"can't write {path}: {error.strerror}") from None
