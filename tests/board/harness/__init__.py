"""Real CircuitPython on an emulated Pico or Pico 2, wired as one of the builds is.

Start with `Pico(flash_with(folder))`. The Python files are what a test sees. The board and its
parts are in js/, which node runs on top of rp2040js or rp2350js, and js/fast/ makes that quick.
"""

from .chips import CHIPS
from .drive import copy_onto, flash_with, free_bytes, read_file, without_file
from .errors import EmulatorError, PowerCut, Timeout
from .kits import KITS, Kit, Supply
from .pico import Pico
from .ports import CONSOLE, DATA
from .provision import unavailable
from .records import HARDWARE_RESET, Audio, DisplayCommand, Draws, FlashOp

__all__ = [
    "CHIPS",
    "CONSOLE",
    "DATA",
    "HARDWARE_RESET",
    "KITS",
    "Audio",
    "DisplayCommand",
    "Draws",
    "EmulatorError",
    "FlashOp",
    "Kit",
    "Pico",
    "PowerCut",
    "Supply",
    "Timeout",
    "copy_onto",
    "flash_with",
    "free_bytes",
    "read_file",
    "unavailable",
    "without_file",
]
