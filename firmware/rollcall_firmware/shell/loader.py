"""Loads a screen by its name, and unloads the folders that no open screen is in.

A name is a path within the firmware, such as "games.sheet.menus.result.Result". Folders of the
same name, in any layer, come and go together: that screen keeps `sheet` and `menus` loaded.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FIRMWARE = "rollcall_firmware"
_OURS = ("rollcall", _FIRMWARE)
_RESIDENT = _OURS + ("play", "store", "words", "shell", "ui", "sound", "link", "boards", "pico")
# What a folder's screens use besides. Home shows how the sheet game stands.
_ALSO = {"system": ("games", "menus", "sheet", "standings"), "menus": ("standings",)}

_staying: "set[str]" = set()  # modules known to be resident, since a board is slow to work it out


def find(name: str) -> "Any":
    """The class or function with this name, loaded if need be."""
    module, _, attribute = name.rpartition(".")
    return getattr(load(module), attribute)


def load(module: str) -> "Any":
    module = _FIRMWARE + "." + module
    if module not in sys.modules:
        __import__(module)
    return sys.modules[module]


def unload_all_but(names: "list[str]") -> bool:
    """Keep the resident folders, and those in these names. Return whether anything went."""
    kept = set(_RESIDENT)
    for name in names:
        for folder in name.split(".")[:-2]:
            kept.add(folder)
            kept.update(_ALSO.get(folder, ()))
    before = len(sys.modules)
    for name in [name for name in sys.modules if name not in _staying]:
        path = name.split(".")
        folders = path if hasattr(sys.modules[name], "__path__") else path[:-1]
        if path[0] not in _OURS or not folders or set(folders).issubset(_RESIDENT):
            _staying.add(name)
        elif not kept.issuperset(folders):
            del sys.modules[name]
            parent = sys.modules.get(".".join(path[:-1]))
            if hasattr(parent, path[-1]):
                delattr(parent, path[-1])
    return len(sys.modules) < before
