"""Lets go of the modules that the open screens have no use for. Heap is the scarce thing.

A module is named here without its top package, and a package's name stands for all in it.
"""

import gc
import sys

_FIXED_HEAP = hasattr(gc, "mem_free")  # CPython's grows, and its callers hold on to classes
_PASSING = (
    " screens cards coach advisor panel protocol requests saving_words handover"
    " layouts.colour_lists layouts.colour_sheet layouts.test_card"
    " sheet.guide sheet.ledger sheet.parsing"
    " store.upkeep.opening store.upkeep.checkpoint"
    " pico.anchor pico.battery pico.notices pico.parts pico.restarts pico.settings"
    " pico.starting pico.wiring adafruit_display_text "
)
_staying: "list[str]" = []  # loaded and not passing, which takes a board 0.4 ms each to work out


def collect() -> None:
    """What is allocated next then goes into the lowest holes, which keeps the large ones whole."""
    if _FIXED_HEAP:
        gc.collect()


def load(name: str) -> None:
    """Import a module into a collected heap. Several imported in one go leave no large hole."""
    collect()
    __import__(name)


def forget(name: str) -> None:
    """Unload a module, by its full name, if it is loaded."""
    if _FIXED_HEAP and name in sys.modules:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)


def let_go(wanted: str) -> None:
    """Forget every passing module but these. One still in use would be loaded a second time."""
    if not _FIXED_HEAP:
        return
    wanted = " screens.base %s " % wanted
    count = len(sys.modules)
    for name in list(sys.modules):
        if name in _staying:
            continue
        within = name.partition(".")[2] or name
        module, package = " %s " % within, " %s " % within.partition(".")[0]
        if module == " screens " or module not in _PASSING and package not in _PASSING:
            _staying.append(name)
        elif module not in wanted and package not in wanted:
            forget(name)
    if len(sys.modules) < count:
        gc.collect()
