"""Sorts what is on a drive into ours, the owner's, and the owner's that is in our way."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath

from ..errors import UserError
from ..linker.firmware import STARTERS
from . import manifest
from .payload import is_stamped, payload

# An installation leaves nothing in these but its own files. A board could import anything else.
OUR_FOLDERS = ("lib/rollcall", "lib/rollcall_firmware")
# CircuitPython would run these in place of code.py and boot.py.
_SHADOWING_STARTERS = ("code.txt", "boot.txt")
_HIDDEN_STARTERS = ("main.py", "main.txt")  # and these only if there were no code.py
_NAMED = 3
_MODULE_SUFFIXES = (".py", ".mpy")
_REPLACEABLE = "binascii"  # a module that the firmware uses, and that a file may stand in for


@dataclass
class Survey:
    differing: list[str] = field(default_factory=list)  # this release's, missing or otherwise
    stale: list[Path] = field(default_factory=list)  # another release's files, and empty folders
    clutter: list[Path] = field(default_factory=list)  # what a Mac has left in our folders
    unknown: list[Path] = field(default_factory=list)  # in our folders, and not vouched for
    edited: list[Path] = field(default_factory=list)  # starters, changed or the owner's own
    shadowing: list[Path] = field(default_factory=list)  # the owner's, to be run in place of ours
    notes: list[str] = field(default_factory=list)  # on what stays where it is


@cache
def release_files() -> dict[str, bytes]:
    """The manifest is written first, so that it covers an installation that is cut off."""
    return {manifest.FILE_NAME: manifest.listing(payload())} | payload()


def read(path: Path) -> bytes | None:
    if path.is_dir():
        raise UserError(f"{path} is a folder, where Roll Call needs a file. Move it away.")
    return path.read_bytes() if path.exists() else None


def name_on(drive: Path, path: Path) -> str:
    return path.relative_to(drive).as_posix()


def listed(drive: Path, paths: list[Path]) -> str:
    """The first few, for a message."""
    more = f" and {len(paths) - _NAMED} more" if paths[_NAMED:] else ""
    return ", ".join(name_on(drive, path) for path in paths[:_NAMED]) + more


def survey(drive: Path) -> Survey:
    found, files = Survey(shadowing=_shadowing(drive)), release_files()
    known = manifest.fingerprints_on(drive)
    for name, data in files.items():
        if (old := read(drive / name)) == data:
            continue
        found.differing.append(name)
        if old is None or data.startswith(old):  # as when a write was cut off
            continue
        if name in STARTERS:
            if not is_stamped(old):
                found.edited.append(drive / name)
        elif manifest.fingerprint(name, old) not in known:
            found.unknown.append(drive / name)

    ours = {name.lower() for name in files}
    for path in in_our_folders(drive):
        name = name_on(drive, path)
        if path.is_dir():
            if all(_is_clutter(inner) for inner in path.iterdir()):
                found.stale.append(path)
        elif _is_clutter(path):
            found.clutter.append(path)
        elif name.lower() not in ours:
            vouched = manifest.fingerprint(name, path.read_bytes()) in known
            (found.stale if vouched else found.unknown).append(path)
    found.notes += _remarks(drive, files)
    return found


def in_our_folders(drive: Path) -> list[Path]:
    """Every file and folder, our own folders included."""
    folders = [drive / name for name in OUR_FOLDERS if (drive / name).is_dir()]
    return sorted(path for folder in folders for path in (folder, *folder.rglob("*")))


def _is_clutter(path: Path) -> bool:
    return (path.name.startswith("._") or path.name == ".DS_Store") and path.is_file()


def _importable_as(module: Path) -> list[Path]:
    """What a board may take for a module. Which of them wins depends on its version."""
    files = [module.with_name(module.name + suffix) for suffix in _MODULE_SUFFIXES]
    return [module] * module.is_dir() + [path for path in files if path.is_file()]


def _shadowing(drive: Path) -> list[Path]:
    folders = {drive / name for name in OUR_FOLDERS}
    # A board looks in the drive's root before lib/.
    modules = folders | {drive / folder.name for folder in folders}
    found = {path for module in modules for path in _importable_as(module)}
    found |= {drive / name for name in _SHADOWING_STARTERS if (drive / name).is_file()}
    return sorted(found - folders)


def _remarks(drive: Path, files: dict[str, bytes]) -> Iterator[str]:
    for name in _HIDDEN_STARTERS:
        if (drive / name).is_file():
            yield f"{name} is left as it is, but does not run: Roll Call's code.py comes first."
    drivers = [PurePosixPath(name).stem for name in files if "/adafruit_" in name]
    for path in (path for driver in drivers for path in _importable_as(drive / driver)):
        yield f"{path.name} in the drive's root is left as it is. Roll Call uses its own copy."
    for path in _importable_as(drive / _REPLACEABLE) + _importable_as(drive / "lib" / _REPLACEABLE):
        yield (
            f"{name_on(drive, path)} may be imported in place of CircuitPython's own. If Roll Call"
            " does not start, rename it."
        )
