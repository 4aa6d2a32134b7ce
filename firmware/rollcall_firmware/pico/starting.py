"""Puts the board together from its wiring, and opens the first screen. It is then let go."""

import os

import supervisor
import usb_cdc

from rollcall import calendar
from rollcall.store import FILE_NAME, UNWRITABLE, Store

from ..loop import Loop
from . import parts, restarts
from .board import FedLog, PicoBoard
from .clock import Clock
from .speaker import open_speaker
from .wiring import from_drive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from rollcall.store.layout import File

_SELF_TEST_KEY = 0


class Unplayable(Exception):
    """The wiring gives no display, or not all five buttons."""

    def __init__(self, faults: "list[str]", display: "BusDisplay | None") -> None:
        self.faults = faults
        self.display = display


def open_board() -> PicoBoard:
    wiring = from_drive()
    i2c = parts.open_i2c(wiring)
    display = parts.open_display(wiring, i2c)
    if not (display and wiring.playable):
        raise Unplayable(wiring.faults, display)
    supervisor.runtime.autoreload = False
    board = PicoBoard(*parts.open_keys(wiring))
    board.display, board.clock, board.faults = display, Clock(i2c), wiring.faults
    board.name = wiring.values["BOARD"] or "custom"
    board.battery_kind = wiring.values["BATTERY"]
    try:
        board.speaker = open_speaker(parts.pin(wiring, "SOUND_PIN"), wiring.values["SOUND"])
    except (RuntimeError, ValueError) as error:
        board.speaker = None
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
        from ..screens.self_test import open_self_test

        app.home()
        open_self_test(app)
    # A restart would cut a PC's writes short.
    restarts.guard(not (trouble or board.pc_has_drive))
    return app
