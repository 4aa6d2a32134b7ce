"""Puts the board together from its wiring, and opens the first screen."""

import os
import sys

import busio
import displayio
import keypad
import microcontroller
import supervisor
import usb_cdc
from digitalio import DigitalInOut
from fourwire import FourWire
from i2cdisplaybus import I2CDisplayBus
from rotaryio import IncrementalEncoder

from rollcall import calendar
from rollcall.coach.workspace import LENT_BYTES
from rollcall.store.bare import BareStore
from rollcall.store.layout import FILE_NAME, SECTOR, UNWRITABLE
from rollcall.store.upkeep.opening import open_store
from rollcall_firmware.boards.pico.board import FedLog, PicoBoard
from rollcall_firmware.boards.pico.clock import Clock
from rollcall_firmware.boards.pico.speaker import PwmSpeaker
from rollcall_firmware.boards.starting import oled, tft
from rollcall_firmware.kernel.scenes import NOTICES, SELF_TEST, Route
from rollcall_firmware.kernel.sound.clips import PATH
from rollcall_firmware.kernel.sound.speech import BUFFER_SIZE
from rollcall_firmware.kernel.starting import start_loop

from . import restarts
from .anchor import drop_anchors
from .wiring import from_drive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.store.layout import File
    from rollcall_firmware.boards import Panel
    from rollcall_firmware.kernel.loop import Loop

    from .wiring import Wiring


class Unplayable(Exception):
    """The wiring gives no display, or not all the buttons."""

    def __init__(self, faults: "list[str]", panel: "Panel | None") -> None:
        self.faults = faults
        self.panel = panel


def main(panels: "list[Panel]") -> "Loop":
    """The display is put in `panels`, to show whatever goes wrong later."""
    board = open_board()
    panels.append(board.panel)
    return open_app(board)


def open_board() -> PicoBoard:
    # The installed code.py works in the firmware's own folder, which has its drivers too.
    sys.path[:] = [""]
    wiring = from_drive()
    if not wiring.has_display:  # so a display that is built in stays as it is, to show why
        raise Unplayable(wiring.faults, None)
    i2c = open_i2c(wiring)
    panel = open_panel(wiring, i2c)
    if not (panel and wiring.playable):
        raise Unplayable(wiring.faults, panel)
    supervisor.runtime.autoreload = False
    board = PicoBoard(open_keys(wiring), wiring.fitted, _open_knob(wiring))
    board.panel, board.clock, board.faults = panel, Clock(i2c), wiring.faults
    board.keymap, board.site = wiring.keymap, wiring.values["SITE"]
    board.name = wiring.values["BOARD"] or "custom"
    board.battery_kind, board.battery_pin = wiring.values["BATTERY"], pin(wiring, "BATTERY_PIN")
    board.buffer = memoryview(bytearray(max(BUFFER_SIZE, LENT_BYTES)))
    board.speaker, sound_pin, sound = None, pin(wiring, "SOUND_PIN"), wiring.values["SOUND"]
    try:
        if sound_pin and sound != "none":
            board.speaker = PwmSpeaker(sound_pin, sound == "speaker", board.buffer)
    except (RuntimeError, ValueError) as error:
        wiring.fault("SOUND_PIN", "can't make sound: %s." % error)
    if board.speaker and board.speaker.speaks and PATH not in os.listdir():
        wiring.fault("SOUND", "needs the voice, which is missing. Run rollcall install again.")
    if "SOUND_ENABLE" in wiring.pins:
        board.amplifier = DigitalInOut(pin(wiring, "SOUND_ENABLE"))
        board.amplifier.switch_to_output(bool(board.speaker))
    board.serial = usb_cdc.data
    if board.serial:
        board.serial.timeout = board.serial.write_timeout = 0
    try:
        board.installed = calendar.parse(wiring.values["INSTALLED"])
    except ValueError:
        board.installed = None
    board.store = BareStore(board.nvm, _open_log(board), os.urandom, board.buffer[:SECTOR])
    open_store(board.store)
    if board.pc_has_drive:
        board.store.notice = UNWRITABLE
    return board


def _open_log(board: PicoBoard) -> "File | None":
    """Opened once and never closed: closing it would rewrite the drive's directory."""
    try:
        return FedLog(open("/" + FILE_NAME, "r+b"), board.feed)
    except OSError as error:
        board.pc_has_drive = error.errno == 30  # EROFS
    try:
        return open("/" + FILE_NAME, "rb")
    except OSError:
        return None


def open_app(board: PicoBoard) -> "Loop":
    board.anchors = drop_anchors()
    app = start_loop(board)
    # Buttons held since power-on were meant for boot.py or for the self-test, not as moves.
    held = []
    while change := board.next_key():
        held.append(change[0])
    trouble = restarts.after_trouble()
    if trouble or board.faults or not board.serial:
        app.switch(Route(NOTICES, trouble))
    elif held == [board.keymap.test_key]:
        app.home()
        app.visit(Route(SELF_TEST))
    # A restart would cut a PC's writes short.
    restarts.guard(not (trouble or board.pc_has_drive))
    return app


def pin(wiring: "Wiring", name: str) -> "Any":
    """The Pin that a setting names, or None."""
    pins = microcontroller.pin  # type: ignore[attr-defined]
    return getattr(pins, "GPIO%d" % wiring.pins[name]) if name in wiring.pins else None


def open_i2c(wiring: "Wiring") -> "busio.I2C | None":
    displayio.release_displays()  # one that is built in, or left by a reload, holds its pins
    sda, scl = pin(wiring, "SDA"), pin(wiring, "SCL")
    try:
        return busio.I2C(scl, sda, frequency=400_000) if sda and scl else None
    except RuntimeError:  # no pull-ups, so nothing is attached
        return None


def open_panel(wiring: "Wiring", i2c: "busio.I2C | None") -> "Panel | None":
    if wiring.values["BUS"] == "i2c":
        return _open_on_i2c(wiring, i2c)
    # Kept in a variable: until a display is made of it, a FourWire doesn't protect its bus from
    # the garbage collector.
    spi = busio.SPI(pin(wiring, "SCK"), pin(wiring, "MOSI"))
    # With CS tied low, an ST7789 finds the start of a byte only if the clock idles high: mode 3.
    tied = int("CS" not in wiring.pins)
    wires = FourWire(
        spi,
        command=pin(wiring, "DC"),
        chip_select=pin(wiring, "CS"),
        reset=pin(wiring, "RESET"),
        baudrate=int(wiring.values["SPI_MHZ"]) * 1_000_000,
        polarity=tied,
        phase=tied,
    )
    if wiring.values["DISPLAY"] == "sh1106":
        return oled(wires, wiring.values)
    return tft(wires, wiring.values, pin(wiring, "BACKLIGHT"))


def _open_on_i2c(wiring: "Wiring", i2c: "busio.I2C | None") -> "Panel | None":
    wanted = wiring.values["I2C_ADDRESS"]
    # The other address is tried too, so that a wrong one can be reported on the display.
    for address in ("0x3d", "0x3c") if wanted == "0x3d" else ("0x3c", "0x3d"):
        try:
            bus = i2c and I2CDisplayBus(i2c, device_address=int(address, 16))
        except ValueError:
            continue
        if bus:
            if wanted not in ("auto", address):
                wiring.fault("I2C_ADDRESS", "is %s, but the display is at %s." % (wanted, address))
            return oled(bus, wiring.values)
    wiring.fault("SDA", "and ROLLCALL_SCL have no display on them. Check those wires, and power.")
    return None


def open_keys(wiring: "Wiring") -> keypad.Keys:
    """Its pins are in the order of `fitted`, which ends with the knob's turns if it has them."""
    keymap = wiring.keymap
    scanned = wiring.fitted[:-2] if keymap.knob in wiring.fitted else wiring.fitted
    pins = [pin(wiring, keymap.setting(key)) for key in scanned]
    # Two equal samples 4 ms apart outlast contact bounce. The queue keeps presses that come
    # during a redraw.
    keys = keypad.Keys(pins, value_when_pressed=False, interval=0.004, debounce_threshold=2)
    keys.reset()  # or a button that is down already would never be reported
    return keys


def _open_knob(wiring: "Wiring") -> "IncrementalEncoder | None":
    if "KNOB_A" not in wiring.pins:
        return None
    return IncrementalEncoder(pin(wiring, "KNOB_A"), pin(wiring, "KNOB_B"))
