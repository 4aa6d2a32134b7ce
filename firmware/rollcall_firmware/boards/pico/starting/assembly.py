"""Puts the board together from its wiring, and opens the first screen."""

import os
import sys

import supervisor
import usb_cdc

from rollcall import calendar
from rollcall.store import FILE_NAME, UNWRITABLE, Store

from ....shell.loop import Loop
from ..board import FedLog, PicoBoard
from ..clock import Clock
from ..speaker import PwmSpeaker
from . import parts, restarts
from .wiring import from_drive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.store.layout import File

    from ...panel import Panel

_SELF_TEST_KEY = 0
# Adafruit's drivers are installed apart, so that they and the owner's own never hide each other.
_PATH = ["/lib/rollcall_firmware/drivers", "/lib"]


class Unplayable(Exception):
    """The wiring gives no display, or not all five buttons."""

    def __init__(self, faults: "list[str]", panel: "Panel | None") -> None:
        self.faults = faults
        self.panel = panel


def open_board() -> PicoBoard:
    sys.path[:] = _PATH
    wiring = from_drive()
    i2c = parts.open_i2c(wiring)
    panel = parts.open_panel(wiring, i2c)
    if not (panel and wiring.playable):
        raise Unplayable(wiring.faults, panel)
    supervisor.runtime.autoreload = False
    board = PicoBoard(*parts.open_keys(wiring))
    board.panel, board.clock, board.faults = panel, Clock(i2c), wiring.faults
    board.name = wiring.values["BOARD"] or "custom"
    board.battery_kind = wiring.values["BATTERY"]
    board.speaker, pin, sound = None, parts.pin(wiring, "SOUND_PIN"), wiring.values["SOUND"]
    try:
        if pin and sound != "none":
            board.speaker = PwmSpeaker(pin, sound == "speaker")
    except (RuntimeError, ValueError) as error:
        wiring.fault("SOUND_PIN", "can't make sound: %s." % error)
    board.serial = usb_cdc.data
    if board.serial:
        board.serial.timeout = board.serial.write_timeout = 0
    try:
        board.installed = calendar.parse(wiring.values["INSTALLED"])
    except ValueError:
        board.installed = None
    board.store = Store(board.nvm, _open_log(board), os.urandom)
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


def open_app(board: PicoBoard) -> Loop:
    app = Loop(board)
    # Buttons held since power-on were meant for boot.py or for the self-test, not as moves.
    held = []
    while change := board.next_key():
        held.append(change[0])
    trouble = restarts.after_trouble()
    if trouble or board.faults or not board.serial:
        from .notices import open_notices

        open_notices(app, board, trouble)
    elif held == [_SELF_TEST_KEY]:
        app.home()
        app.open("system.self_test.steps.ButtonTest")
    # A restart would cut a PC's writes short.
    restarts.guard(not (trouble or board.pc_has_drive))
    return app
