"""The firmware, linked."""

import ast
import re
from functools import cache

from rollcall.added import ADDED
from rollcall_firmware.boards.starting import DRIVERS
from rollcall_firmware.kernel import scenes

from ..builds import ROOT
from .placing import KERNEL
from .program import Program, file_name, link
from .sources import origin

FOLDER = "lib/rollcall_firmware"  # on the drive
# These start the rest, so they are written last, in this order. boot.py takes the drive away.
STARTERS = ("safemode.py", "code.py", "boot.py")
FOR_GOOD = (KERNEL, file_name(scenes.LEGEND), file_name(scenes.SPEECH))  # never unloaded
# What else is in the heap, counted as bytes of code: an errand has a scene beside it, and a game
# has its art, its picture, and room for an errand.
_BESIDE_AN_ERRAND = 28_000
_BESIDE = {
    scenes.SHEET_GAME: 22_000,
    scenes.RETRY: 10_000,
    scenes.PARTY_GAME: 10_000,
    scenes.WATCHING: 10_000,
    scenes.RIVALS_WHY: 5000,
    scenes.CARDS_GAME: 10_000,
    scenes.PAD_GAME: 12_000,
    scenes.HOME: 2000,
    scenes.SETUP: 1000,
    scenes.SCORES: 4000,
    scenes.REVIEW: 2500,
    scenes.SHARE: 6000,
    scenes.POWER_ON: 9500,
    **dict.fromkeys((scenes.LEGEND, scenes.SPEECH), 45_000),
    # These have the most to hold, beside the fullest scenes.
    **dict.fromkeys((scenes.LOOKUP, scenes.ADVICE, scenes.REASON, scenes.WORDING), 45_000),
    **dict.fromkeys((scenes.LOG, scenes.HANDING_BACK, scenes.RIVAL), 40_000),
}
_IMPORT = re.compile(r"from (rollcall_firmware[\w.]+) import")


def _starter_source(name: str) -> str:
    return (ROOT / "firmware" / name).read_text(encoding="utf-8")


def starter(name: str) -> str:
    """code.py or its like, with every line where it was."""
    enter = f'__import__("os").chdir("/{FOLDER}")'
    return _IMPORT.sub(lambda it: f"{enter}; from {file_name(it[1])} import", _starter_source(name))


def in_table() -> list[str]:
    """The modules that the kernel loads by name."""
    values = [value for name, value in vars(scenes).items() if name.isupper()]
    named = [value for value in values if isinstance(value, str)]
    return named + [scenes.PLAYED_IN[key] for key, _ in ADDED]


@cache
def firmware(data_folder: str = "") -> Program:
    """Its art, voice and table are looked for in `data_folder`, or else in the current one."""
    entries = [module for name in STARTERS for module in _IMPORT.findall(_starter_source(name))]
    (kernel,) = [module for module in entries if file_name(module) == KERNEL]
    # The drivers are not linked, and the firmware changes a table in them.
    trees = [ast.parse(origin(driver).read_bytes()) for driver in DRIVERS.values()]
    fixed = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
    loaded, others = in_table(), [module for module in entries if module != kernel]
    errands = [module for module in loaded if ".errands." in module]
    return link(
        kernel,
        scenes.__name__,
        loaded,
        dict.fromkeys(errands, _BESIDE_AN_ERRAND) | _BESIDE,
        others,
        data_folder,
        {name for name in fixed if name.isupper()},
        [module for module in loaded if ".scenes." not in module],
    )
