"""Loads a screen by its name, and unloads the units that no open screen is in.

A name is a path within the firmware, such as "games.sheet.menus.menu.SheetMenu". A unit is a
folder, with whatever is named after it in any layer: `sheet` is games/sheet/, rollcall/sheet/,
rollcall/words/sheet.py and more. That screen is in `sheet` and `menus`, and keeps both loaded.
A screen that has a file to itself, within a folder, takes that file with it when it closes.
"""

import sys

from rollcall.play import MODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

_FIRMWARE = __name__[: -len("shell.loader")]  # how its modules' names begin: on a board, with ""
# What is in none of these stays for good.
_UNITS = list({mode.game for mode in MODES}) + ["system", "listing", "menus", "entry", "starting"]
_UNITS += ["standings", "parsing", "reading", "playing", "coach", "throwing", "physics", "throws"]
_UNITS += ["referee", "entries", "replaying", "guide", "test", "findings", "protocol", "upkeep"]
_UNITS += ["battery", "metrics", "dialogs", "result", "progress", "scene", "keypads", "today"]
_UNITS += ["variants", "choosing", "player", "players", "pad", "reasons", "sharing", "miniqr"]
# What a unit's screens use besides. Home keeps the sheet game at hand.
_ALSO = {
    "system": ("menus", "sheet"),
    "home": ("listing", "standings", "today", "battery"),
    "together": ("sheet", "player"),
    "players": ("player",),
    "playing": ("choosing",),
    "retrying": ("playing", "choosing"),
    "party": ("playing", "choosing"),
    "scorepad": ("choosing", "pad"),
    "entry": ("menus",),
    "throwing": ("playing", "physics", "throws"),
    "referee": ("playing", "entries"),
}

_loaded: "dict[str, int]" = {}  # each module's units, since a board is slow to work them out
_open: "list[str]" = []  # the modules of the screens that were open when last we looked


def find(name: str) -> "Any":
    """The class or function with this name, loaded if need be."""
    module, _, attribute = name.rpartition(".")
    return getattr(load(module), attribute)


def load(module: str) -> "Any":
    module = _FIRMWARE + module
    if module not in sys.modules:
        __import__(module)
    return sys.modules[module]


def _units(words: "Iterable[str]") -> int:
    """A bit for each unit that is among them."""
    return sum({1 << _UNITS.index(word) for word in words if word in _UNITS})


def unload_all_but(screens: "list[str]") -> None:
    """Keep only the units that the screens with these names need."""
    words = ".".join(screens).replace("_", ".").split(".")
    for word in words[:]:
        words += _ALSO.get(word, ())
    kept = _units(words)
    now_open = [_FIRMWARE + screen.rpartition(".")[0] for screen in screens]
    closed = [name for name in _open if name not in now_open]
    _open[:] = now_open
    for name in list(sys.modules):
        if name not in _loaded:
            path = name.replace("_", ".").split(".")
            ours = name.partition(".")[0] == "rollcall" or name.startswith(_FIRMWARE)
            _loaded[name] = _units(path) if ours else 0
        if _loaded[name] & ~kept or name in closed and not hasattr(sys.modules[name], "__path__"):
            del sys.modules[name], _loaded[name]
            parent, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(parent), child):
                delattr(sys.modules[parent], child)
