"""Real CircuitPython on an emulated Pico or Pico 2, wired as one of the builds is.

Start with `Pico(flash_with(folder))`. The Python files are what a test sees. The board and its
parts are in js/, which node runs on top of rp2040js or rp2350js, and js/fast/ makes that quick.

What the tests run here, with models of the displays, the buttons and the DS3231:

    pico-tft, pico-oled     starting, playing, saving, the self-test, sleep, and settings both
                            right and wrong
    pico-oled alone         the watchdog, safe mode (entered on purpose), both ways of making the
                            drive writable, setting the DS3231, and the gauge at a set voltage
    the ready-made builds   on their makers' pins. picosystem and macropad have a Pico's
                            CircuitPython in place of their own
    loose panels            an SH1106, an ILI9341 and a 240x240 ST7789. For an ST7789 with no CS,
                            and a slower bus, only the values given to the bus are checked
    a Pico W                as a plain Pico, with a model of the W's supply pins
    a Pico 2                on its own CircuitPython: a whole game of each kind, speech, and saves
                            across a power cycle. The scorepad is on pico-oled, the rest on pico-tft

The self-test's failing results run only in the simulator. Nothing runs as a Pico 2 W, and there is
no model of a real backlight, speaker, battery or USB drive.

The Pico's boot ROM is taken from PyPI's rp2040py, and rp2350js has its own. No ROM or image is
committed: see provision.py.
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
