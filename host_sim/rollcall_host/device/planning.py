"""Works out an installation before anything is touched, so that it can be refused whole."""

import os
import shutil
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from rollcall.store import FILE_NAME, FILE_SIZE
from rollcall.store.upkeep.blank import blank_image

from ..errors import UserError
from . import settings
from .payload import OUR_FOLDERS, STARTERS, is_stamped, payload

# CircuitPython would run these in place of code.py and boot.py.
RIVALS = ("code.txt", "boot.txt")
# Release 0.1.0 put these among the owner's libraries.
_RETIRED = (
    "lib/adafruit_st7789.py",
    "lib/adafruit_displayio_ssd1306.py",
    "lib/adafruit_display_text/__init__.py",
)
_ENTRY_BYTES, _ENTRY_LETTERS = 32, 13  # a name takes one directory entry, and one more per 13


@dataclass
class Plan:
    keeps: dict[Path, Path] = field(default_factory=dict)  # someone's file, and its new name
    removals: list[Path] = field(default_factory=list)  # ours, out of date or no longer needed
    # The log and the settings can't be made again, so they are never left half written.
    precious: dict[Path, bytes] = field(default_factory=dict)
    padding: dict[Path, bytes] = field(default_factory=dict)  # to add to a log that is too short
    writes: dict[Path, bytes] = field(default_factory=dict)


def draft_of(path: Path) -> Path:
    return path.with_suffix(".new")


def _read(path: Path) -> bytes | None:
    if path.is_dir():
        raise UserError(f"{path} is a folder, where Roll Call needs a file. Move it away.")
    return path.read_bytes() if path.exists() else None


def differing(drive: Path, as_bytecode: bool = True) -> list[str]:
    """The files of this release that the drive lacks, or has otherwise."""
    return [name for name, data in payload(as_bytecode).items() if _read(drive / name) != data]


def leftovers(drive: Path, as_bytecode: bool = True) -> list[Path]:
    """What another release installed. A .py among them would hide this one's .mpy."""
    found = [path for folder in OUR_FOLDERS for path in (drive / folder).rglob("*")]
    stale = [p for p in found if p.relative_to(drive).as_posix() not in payload(as_bytecode)]
    stale += [drive / name for name in _RETIRED if is_stamped(_read(drive / name) or b"")]
    return [path for path in stale if path.is_file()]


def plan(drive: Path, new_settings: settings.Settings, as_bytecode: bool = True) -> Plan:
    made = Plan()
    _plan_log(made, drive / FILE_NAME)
    toml = drive / settings.FILE_NAME
    if (old := _read(toml)) != new_settings.data:
        if old and new_settings.replaces_wiring:
            made.precious[_spare_name(toml)] = old
        made.precious[toml] = new_settings.data

    files, changed = payload(as_bytecode), differing(drive, as_bytecode)
    stale = leftovers(drive, as_bytecode)
    if changed or stale or made.precious.keys() - {toml} or made.padding:
        # With the starters gone until the end, an interrupted installation never runs half of a
        # firmware, and never takes the drive from the PC.
        for name in [name for name in files if name in changed or name in STARTERS]:
            path, old = drive / name, _read(drive / name)
            made.writes[path] = files[name]
            if old is None:
                continue
            ours = name.startswith(tuple(folder + "/" for folder in OUR_FOLDERS))
            if ours or is_stamped(old) or files[name].startswith(old):
                made.removals.insert(0, path)
            else:
                made.keeps[path] = _spare_name(path)
    for name in RIVALS:
        if (drive / name).exists():
            made.keeps[drive / name] = _spare_name(drive / name)
    made.removals += stale
    return made


def _plan_log(made: Plan, log: Path) -> None:
    old, blank = _read(log), blank_image()
    if old is None:
        made.precious[log] = blank  # first, while the free space is in one piece
    elif len(old) < FILE_SIZE:
        unused = blank.startswith(old)
        made.padding[log] = blank[len(old) :] if unused else b"\xff" * (FILE_SIZE - len(old))


def _spare_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.bak{number or ''}") for number in count())
    return next(name for name in names if not name.exists())


def _on_disk(sizes: Iterable[int], cluster: int) -> int:
    return sum(-(-size // cluster) * cluster for size in sizes)


def _folder_sizes(files: Iterable[Path]) -> dict[Path, int]:
    sizes: Counter[Path] = Counter()
    for path in {path for file in files for path in (file, *file.parents)}:
        sizes[path.parent] += _ENTRY_BYTES * (1 + -(-len(path.name) // _ENTRY_LETTERS))
    return {folder: size + 2 * _ENTRY_BYTES for folder, size in sizes.items()}


def room_needed(made: Plan, cluster: int) -> int:
    """The most free space that carrying out the plan takes at any moment, on a FAT drive."""
    new = [*made.precious.values(), *made.padding.values(), *made.writes.values()]
    folders = _folder_sizes(made.writes)
    # A folder that is there already may have to grow by a cluster.
    grown = {path.parent for path in made.writes if not path.exists()}
    sizes = [(folder in grown) if folder.exists() else size for folder, size in folders.items()]
    freed = [path for path in (*made.removals, *map(draft_of, made.precious)) if path.exists()]
    needed = _on_disk([*map(len, new), *sizes], cluster)
    return needed - _on_disk((path.stat().st_size for path in freed), cluster)


def check_room(
    drive: Path, made: Plan, advice: str = "Move other files off, and empty its trash."
) -> None:
    # Windows has no statvfs. 512 is right for a Pico, and a larger drive has room to spare.
    needed = room_needed(made, os.statvfs(drive).f_frsize if hasattr(os, "statvfs") else 512)
    free = shutil.disk_usage(drive).free
    if needed > free:
        raise UserError(
            f"there is too little room on {drive}: Roll Call needs {-(-needed // 1000)} kB of "
            f"space, and {free // 1000} kB is free. {advice}"
        )
