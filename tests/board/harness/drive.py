"""The CIRCUITPY drive inside a flash image, as a PC would read and write it."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import provision
from .chips import spec_of
from .errors import EmulatorError
from .layout import DRIVE_START, flash_from_uf2
from .pico import Pico


def flash_with(folder: Path | str, chip: str = "pico") -> bytes:
    """The flash of a board with CircuitPython newly installed and `folder` copied to its drive."""
    return copy_onto(_formatted_flash(chip), folder)


def copy_onto(flash: bytes, folder: Path | str) -> bytes:
    """Add `folder`'s files to the drive, replacing any of the same name.

    They go oldest first, so that they lie on the drive as if they had been written straight to it.
    """
    root = Path(folder)
    if not root.is_dir():
        raise NotADirectoryError(root)
    paths = sorted(root.rglob("*"), key=lambda path: (path.stat().st_mtime_ns, path))
    with _drive_of(flash) as drive:
        listing = _mtools("mdir", drive, "-/", "-a", "-b", "::/").decode()
        folders = {"::/.", *(line.rstrip("/").lower() for line in listing.splitlines())}
        for path in paths:
            name = path.relative_to(root)
            for needed in [*reversed(name.parents), *([name] if path.is_dir() else [])]:
                if _on_drive(needed).lower() not in folders:
                    _mtools("mmd", drive, _on_drive(needed))
                    folders.add(_on_drive(needed).lower())
            if path.is_file():
                _mtools("mcopy", drive, "-D", "o", str(path.absolute()), _on_drive(name))
        return flash[:DRIVE_START] + drive.read_bytes()


def read_file(flash: bytes, name: str) -> bytes:
    with _drive_of(flash) as drive:
        return _mtools("mcopy", drive, _on_drive(Path(name.lstrip("/"))), "-")


def without_file(flash: bytes, name: str) -> bytes:
    with _drive_of(flash) as drive:
        _mtools("mdel", drive, _on_drive(Path(name)))
        return flash[:DRIVE_START] + drive.read_bytes()


def free_bytes(flash: bytes) -> int:
    with _drive_of(flash) as drive:
        listing = _mtools("mdir", drive, "-a", "::/").decode()
    return int(re.findall(r"([\d ]+) bytes free", listing)[-1].replace(" ", ""))


def _formatted_flash(chip: str) -> bytes:
    """CircuitPython formats the drive at its first boot, and lays it out as no PC would."""
    image = provision.image(chip)

    def boot_once(folder: Path) -> None:
        with Pico(flash_from_uf2(image, spec_of(chip).flash_size), display=None) as pico:
            pico.run_until("Press any key")
            (folder / "flash.bin").write_bytes(pico.flash())

    return (provision.cached("formatted", image, boot_once) / "flash.bin").read_bytes()


@contextmanager
def _drive_of(flash: bytes) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        drive = Path(folder) / "drive.img"
        drive.write_bytes(flash[DRIVE_START:])
        yield drive


def _on_drive(name: Path) -> str:
    return f"::/{name.as_posix()}"


def _mtools(program: str, drive: Path, *arguments: str) -> bytes:
    result = subprocess.run(
        [program, "-i", str(drive), *arguments],
        # The drive has no floppy disk's geometry for mtools to check.
        env={**os.environ, "MTOOLS_SKIP_CHECK": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    if result.returncode:
        message = result.stderr.decode(errors="replace").strip()
        kind = FileNotFoundError if "not found" in message else EmulatorError
        raise kind(f"{program} {' '.join(arguments)}: {message}")
    return result.stdout
