"""Loads a screen by its name, and unloads the units that no open screen is in.

A name is a path within the firmware, such as "games.sheet.menus.SheetMenu". A unit is a folder,
with whatever is named after it in any layer: `sheet` is games/sheet/, rollcall/sheet/,
rollcall/words/sheet.py and more. That screen is in `sheet` and `menus`, and keeps both loaded.
"""

import sys

from rollcall.play import MODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What is in none of these stays for good.
_UNITS = {mode.game for mode in MODES}
_UNITS.update(("system", "menus", "entry", "standings", "parsing", "guide", "test", "battery"))
_UNITS.update(("playing", "coach", "throwing", "physics", "throws", "referee", "entries"))
_UNITS.update(("replaying", "protocol", "starting", "upkeep", "metrics"))
# What a unit's screens use besides. Home shows how the sheet game stands.
_ALSO = {
    "system": ("menus", "entry", "standings", "parsing", "sheet", "battery"),
    "entry": ("menus",),
    "throwing": ("playing", "physics", "throws"),
    "referee": ("playing", "entries"),
}

_staying: "set[str]" = set()  # modules in no unit, since a board is slow to work that out


def find(name: str) -> "Any":
    """The class or function with this name, loaded if need be."""
    module, _, attribute = name.rpartition(".")
    return getattr(load(module), attribute)


def load(module: str) -> "Any":
    module = "rollcall_firmware." + module
    if module not in sys.modules:
        __import__(module)
    return sys.modules[module]


def _units(name: str) -> "set[str]":
    ours = name.partition(".")[0] in ("rollcall", "rollcall_firmware")
    return _UNITS.intersection(name.replace("_", ".").split(".") if ours else ())


def unload_all_but(screens: "list[str]") -> None:
    """Keep only the units that the screens with these names need."""
    kept = _units("rollcall_firmware." + ".".join(screens))
    for unit in list(kept):
        kept.update(_ALSO.get(unit, ()))
    for name in [name for name in sys.modules if name not in _staying]:
        units = _units(name)
        if not units:
            _staying.add(name)
        elif not units <= kept:
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(parent), child):
                delattr(sys.modules[parent], child)
