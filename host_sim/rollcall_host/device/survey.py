"""Sorts what is on a drive into ours, the owner's, and the owner's that is in our way."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count, takewhile
from pathlib import Path, PurePosixPath

from ..errors import UserError
from . import manifest
from .payload import OUR_FOLDERS, STARTERS, is_stamped, payload

# CircuitPython would run these in place of code.py and boot.py.
_RIVAL_STARTERS = ("code.txt", "boot.txt")
_HIDDEN_STARTERS = ("main.py", "main.txt")  # and these only if there were no code.py
# Release 0.1.0 put these among the owner's libraries.
_RETIRED = (
    "lib/adafruit_st7789.py",
    "lib/adafruit_displayio_ssd1306.py",
    "lib/adafruit_display_text/__init__.py",
)
_STAMP = b"# Roll Call "
_NAMED = 3
_MODULE_SUFFIXES = (".py", ".mpy")
_REPLACEABLE = "binascii"  # a module that the firmware uses, and that a file may stand in for


@dataclass
class Survey:
    differing: list[str] = field(default_factory=list)  # this release's, missing or otherwise
    stale: list[Path] = field(default_factory=list)  # another release's, unedited and not needed
    clutter: list[Path] = field(default_factory=list)  # what a Mac has left in our folders
    edited: list[Path] = field(default_factory=list)  # ours but changed, or theirs by that name
    rivals: list[Path] = field(default_factory=list)  # the owner's, to be run in place of ours
    displaced: dict[Path, Path] = field(default_factory=dict)  # a library's copy, and its old name
    notes: list[str] = field(default_factory=list)  # on what stays where it is


@cache
def release_files() -> dict[str, bytes]:
    """The manifest is written first, so that it covers an installation that is cut off."""
    return {manifest.FILE_NAME: manifest.listing(payload())} | payload()


def read(path: Path) -> bytes | None:
    if path.is_dir():
        raise UserError(f"{path} is a folder, where Roll Call needs a file. Move it away.")
    return path.read_bytes() if path.exists() else None


def spare_names(path: Path) -> Iterator[Path]:
    return (path.with_name(f"{path.name}.bak{number or ''}") for number in count())


def name_on(drive: Path, path: Path) -> str:
    return path.relative_to(drive).as_posix()


def listed(drive: Path, paths: list[Path]) -> str:
    """The first few, for a message."""
    more = f" and {len(paths) - _NAMED} more" if paths[_NAMED:] else ""
    return ", ".join(name_on(drive, path) for path in paths[:_NAMED]) + more


def survey(drive: Path) -> Survey:
    found, files = Survey(), release_files()
    known = manifest.fingerprints_on(drive)
    for name, data in files.items():
        if (old := read(drive / name)) == data:
            continue
        found.differing.append(name)
        if old is None or data.startswith(old):  # as when a write was cut off
            continue
        if not (is_stamped(old) if name in STARTERS else manifest.fingerprint(name, old) in known):
            found.edited.append(drive / name)

    ours, theirs = {name.lower() for name in files}, []
    for path in sorted(path for folder in OUR_FOLDERS for path in (drive / folder).rglob("*")):
        name = name_on(drive, path)
        if name.lower() in ours or not path.is_file():
            continue
        if path.name.startswith("._") or path.name == ".DS_Store":
            found.clutter.append(path)
        elif manifest.fingerprint(name, path.read_bytes()) in known:
            found.stale.append(path)
        else:
            theirs.append(path)
    _find_retired(drive, found)
    found.rivals += [path for path in _rivals(drive, files) if not _will_go(path, found)]
    for path in theirs:
        if not ({path, *path.parents} & set(found.rivals) or ".bak" in name_on(drive, path)):
            found.notes.append(f"{name_on(drive, path)} is not Roll Call's, and is left as it is.")
    found.notes += _remarks(drive, files)
    return found


def _find_retired(drive: Path, found: Survey) -> None:
    """These hide the owner's own copy, or took its name."""
    for path in (drive / name for name in _RETIRED):
        data = path.read_bytes() if path.is_file() else b""
        if is_stamped(data):
            copies = takewhile(Path.is_file, spare_names(path))
            if theirs := [copy for copy in copies if not copy.read_bytes().startswith(_STAMP)]:
                found.displaced[theirs[-1]] = path
            else:
                found.stale.append(path)
        elif data.startswith(_STAMP) and path.with_suffix(".mpy").exists():
            found.edited.append(path)


def _importable_as(module: Path) -> list[Path]:
    """What a board may take for a module. Which of them wins depends on its version."""
    files = [module.with_name(module.name + suffix) for suffix in _MODULE_SUFFIXES]
    return [module] * module.is_dir() + [path for path in files if path.is_file()]


def _rivals(drive: Path, files: dict[str, bytes]) -> list[Path]:
    paths = [PurePosixPath(name) for name in files if name not in STARTERS]
    packages = {folder for path in paths for folder in path.parents[:-2]}  # within lib/
    modules = {path.with_suffix("") for path in paths if path.suffix in _MODULE_SUFFIXES}
    modules |= packages | {package / "__init__" for package in packages}
    # A board looks in the drive's root before lib/.
    modules |= {PurePosixPath(folder).relative_to("lib") for folder in OUR_FOLDERS}
    found = {path for module in modules for path in _importable_as(drive / module)}
    found |= {drive / name for name in _RIVAL_STARTERS if (drive / name).is_file()}
    return sorted(found - {drive / path for path in (*paths, *packages)})


def _will_go(path: Path, found: Survey) -> bool:
    """A folder goes with the last of its files."""
    inside = {path} if path.is_file() else {file for file in path.rglob("*") if file.is_file()}
    return bool(inside) and inside <= {*found.stale, *found.clutter}


def _remarks(drive: Path, files: dict[str, bytes]) -> Iterator[str]:
    for name in _HIDDEN_STARTERS:
        if (drive / name).is_file():
            yield f"{name} is left as it is, but does not run: Roll Call's code.py comes first."
    drivers = [PurePosixPath(name).stem for name in files if "/drivers/adafruit" in name]
    for path in (path for driver in drivers for path in _importable_as(drive / driver)):
        yield f"{path.name} in the drive's root is left as it is. Roll Call uses its own copy."
    for path in _importable_as(drive / _REPLACEABLE) + _importable_as(drive / "lib" / _REPLACEABLE):
        yield (
            f"{name_on(drive, path)} may be imported in place of CircuitPython's own. If Roll Call"
            " does not start, rename it."
        )
