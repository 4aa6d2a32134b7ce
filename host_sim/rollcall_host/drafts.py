"""Creates or replaces a file, whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    with drafting(path) as draft:
        draft.write_bytes(content)


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A file to write, which then takes the target's place. Each process has its own."""
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
