"""Works out an installation before anything is touched, so that it can be refused whole."""

import os
import shutil
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from rollcall.store import FILE_NAME, FILE_SIZE
from rollcall.store.upkeep.blank import blank_image

from ..errors import UserError
from ..linker.firmware import STARTERS
from . import manifest, parts, settings
from .survey import in_our_folders, listed, read, release_files, survey

_ENTRY_BYTES, _ENTRY_LETTERS = 32, 13  # a name takes one directory entry, and one more per 13
_COMPANION = 4096  # bytes that macOS may put beside a new file or folder, until it is removed
_SECTOR = 512
_CLUSTER_DOUBLES_MIB = (2, 8, 32)  # as CircuitPython formats a drive of at least each size


@dataclass
class Plan:
    drive: Path
    notes: list[str] = field(default_factory=list)
    keeps: dict[Path, Path] = field(default_factory=dict)  # someone's file, and its new name
    rescues: list[Path] = field(default_factory=list)  # perhaps someone's: to copy to the PC first
    removals: list[Path] = field(default_factory=list)  # those, and ours that are not needed
    # The log and the settings can't be made again, so they are never left half written.
    precious: dict[Path, bytes] = field(default_factory=dict)
    padding: dict[Path, bytes] = field(default_factory=dict)  # to add to a log that is too short
    writes: dict[Path, bytes] = field(default_factory=dict)


def draft_of(path: Path) -> Path:
    return path.with_suffix(".new")


def plan_to_fit(drive: Path, new_settings: settings.Settings) -> Plan:
    """Everything if there is room, or else only what the wiring can use."""
    whole = plan(drive, new_settings)
    if _room_to_ask_for(whole) <= shutil.disk_usage(drive).free:
        return whole
    spare = parts.unusable(new_settings.wiring)
    made = plan(drive, new_settings, {name for part in spare for name in part.files})
    made.notes.append(
        f"Not everything fits. Left out, as {new_settings.build} can't use them: "
        f"{parts.titles(spare)}. If you change the display or the sound, install again."
    )
    return made


def plan(drive: Path, new_settings: settings.Settings, left_out: Collection[str] = ()) -> Plan:
    files, found = release_files(), survey(drive)
    found.differing = [name for name in found.differing if name not in left_out]
    unwanted = [drive / name for name in sorted(left_out)]
    found.stale += [path for path in unwanted if path.exists() and path not in found.unknown]
    made = Plan(drive, [*new_settings.notes, *found.notes], rescues=sorted(found.unknown))
    _plan_log(made, drive / FILE_NAME)
    toml = drive / settings.FILE_NAME
    if (old := read(toml)) != new_settings.data:
        if old and new_settings.loses_lines:
            made.precious[_spare_name(toml)] = old
        made.precious[toml] = new_settings.data

    made.keeps = {path: _spare_name(path) for path in (*found.edited, *found.shadowing)}
    gone = found.stale + found.unknown
    if found.differing or gone or made.precious.keys() - {toml} or made.padding:
        # With the starters gone until the end, an interrupted installation never runs half of a
        # firmware, and never takes the drive from the PC.
        names = [name for name in files if name in found.differing or name in STARTERS]
        made.writes = {drive / name: files[name] for name in names}
    replaced = [path for path in reversed(made.writes) if path.exists() and path not in made.keeps]
    # The old manifest goes last: it is what shows that the others are ours.
    last = [path for path in replaced if path == drive / manifest.FILE_NAME]
    made.removals = [path for path in replaced if path not in last]
    made.removals += found.clutter + [path for path in gone if path not in replaced] + last
    return made


def _plan_log(made: Plan, log: Path) -> None:
    old, blank = read(log), blank_image()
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


def _folder_growth(files: Iterable[Path]) -> Iterable[int]:
    """The bytes that each folder needs for its new names."""
    sizes: Counter[Path] = Counter()
    for path in {path for file in files for path in (file, *file.parents) if not path.exists()}:
        sizes[path.parent] += _ENTRY_BYTES * (1 + -(-len(path.name) // _ENTRY_LETTERS))
    return (size + (0 if folder.exists() else 2 * _ENTRY_BYTES) for folder, size in sizes.items())


def _emptied_folders(made: Plan) -> set[Path]:
    there = set(in_our_folders(made.drive))
    files = {path for path in there if not path.is_dir()}
    staying = files.difference(made.removals).union(made.writes)
    return there - files - {folder for path in staying for folder in path.parents}


def room_needed(made: Plan, cluster: int) -> int:
    """The most free space that carrying out the plan takes at any moment, on a FAT drive."""
    new = [*made.precious.values(), *made.padding.values(), *made.writes.values()]
    needed = _on_disk([*map(len, new), *_folder_growth(made.writes)], cluster)
    freed = [path for path in (*made.removals, *map(draft_of, made.precious)) if path.is_file()]
    needed -= _on_disk((path.stat().st_size for path in freed), cluster)
    return needed - cluster * len(_emptied_folders(made))


def _cluster(drive: Path) -> int:
    if hasattr(os, "statvfs"):  # which Windows has not
        return os.statvfs(drive).f_frsize
    size = shutil.disk_usage(drive).total
    return _SECTOR << sum(size >= mib << 20 for mib in _CLUSTER_DOUBLES_MIB)


def _room_to_ask_for(made: Plan) -> int:
    return room_needed(made, _cluster(made.drive)) + (_COMPANION if made.writes else 0)


def check_room(made: Plan) -> None:
    drive, needed = made.drive, _room_to_ask_for(made)
    free = shutil.disk_usage(drive).free
    if needed <= free:
        return
    advice = "Move other files off, and empty its trash."
    if kept := sorted(made.keeps, key=lambda path: -path.stat().st_size):
        advice += f" A copy would be kept of {listed(drive, kept)}: you can move those off too."
    raise UserError(
        f"there is too little room on {drive}: Roll Call needs {-(-needed // 1000)} kB of "
        f"space for this build, and {free // 1000} kB is free. {advice}"
    )
