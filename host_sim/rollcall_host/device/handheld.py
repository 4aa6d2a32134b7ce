"""Finds a handheld's data port, and works it for the engine's end of the protocol."""

import errno
import os
import re
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Self

import serial
from adafruit_board_toolkit import circuitpython_serial

from rollcall.history.pull.greeting import greet, on_console
from rollcall.history.pull.link import LONGEST_LINE, PATIENCE, Advice, Fault, Link, NoAnswer

from ..errors import UserError

if TYPE_CHECKING:
    from rollcall.history.pull.link import Steps, T

POWER_CYCLE = "switch off any battery, unplug the board and plug it in again"
_BAUD = 115_200  # USB ignores the rate, except that 1200 sends a board to its bootloader
_POLL = 0.004
_ADVICE = Advice(
    console="Use its other port, or leave out --port to find it",
    silence="Check that the game is running, and no other program is connected. If this is the"
    " console port, leave out --port",
    newer="Install a newer rollcall on this PC",
)


class Handheld:
    """An open connection. Use connect() to make one, and `with` or close() to end it."""

    def __init__(self, port: serial.SerialBase, name: str) -> None:
        self.name = name
        self._port = port
        self.link = Link(name, _ADVICE, time.monotonic)
        self.hello = self.run(greet(self.link))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with suppress(OSError):  # after `update` the port has gone already
            self._port.close()

    def request(self, text: str) -> list[str]:
        """Send a request, and return the lines that come before its `ok`."""
        return self.run(self.link.request(text))

    def run(self, steps: "Steps[T]") -> "T":
        """Drive a generator of this handheld's `link` to its end."""
        try:
            wanted = next(steps)
            while True:
                try:
                    arrived = self._exchange(wanted)
                except Fault as fault:
                    wanted = steps.throw(fault)
                else:
                    wanted = steps.send(arrived)
        except StopIteration as end:
            result: T = end.value
            return result
        except Fault as fault:
            raise UserError(str(fault)) from None

    def _exchange(self, data: bytes | None) -> bytes:
        """Write it, or with None listen."""
        try:
            if data is not None:
                self._port.write(data)
                return b""
            arrived = self._port.read(LONGEST_LINE)
        except serial.SerialTimeoutException:
            raise NoAnswer(f"{self.name} takes no requests. Is the game running?") from None
        except OSError:
            raise Fault(
                f"lost the connection to {self.name}. Check the cable, close any other program"
                " that uses the port, and try again"
            ) from None
        if not arrived:
            time.sleep(_POLL)
        return arrived


def connect(port: str | None) -> Handheld:
    """Open a device or a pyserial URL, or with None the one handheld that is plugged in."""
    consoles = [found.device for found in circuitpython_serial.repl_comports()]
    if port is not None:
        if _identity(port) in map(_identity, consoles):
            raise UserError(on_console(port, _ADVICE))
        return _open(port)
    names = sorted(found.device for found in circuitpython_serial.data_comports())
    if names:
        return _only_handheld(names)
    if consoles:
        raise UserError(
            f"the board on {consoles[0]} has no data port. If Roll Call is installed on it,"
            f" {POWER_CYCLE}; if not, see `rollcall install --help`"
        )
    raise UserError(
        "no handheld found. Plug it in with a USB cable that carries data (some only charge) and"
        " wait for the game to start, or name its port with --port"
    )


def _only_handheld(names: list[str]) -> Handheld:
    """Other CircuitPython boards have data ports too, so ask each what it is."""
    answered: list[Handheld] = []
    faults: list[UserError] = []
    for name in names:
        try:
            answered.append(_open(name))
        except UserError as fault:
            faults.append(fault)
    if len(answered) == 1:
        return answered[0]
    if not answered:
        raise UserError("\n".join(map(str, faults)))
    for handheld in answered:
        handheld.close()
    ports = ", ".join(handheld.name for handheld in answered)
    raise UserError(f"there are handhelds on {ports}. Choose one with --port")


def _open(name: str) -> Handheld:
    try:
        port = serial.serial_for_url(
            name, baudrate=_BAUD, timeout=0, write_timeout=PATIENCE, exclusive=True
        )
    except (OSError, ValueError) as error:
        raise UserError(_why_not_open(name, error)) from None
    try:
        return Handheld(port, name)
    except BaseException:
        port.close()
        raise


def _why_not_open(name: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    if address := re.fullmatch(r"([\w.]+:)?(\d+)", name):
        return f"for a simulator, use --port socket://{address[1] or '127.0.0.1:'}{address[2]}"
    # On Windows pyserial gives only text, and a port that is in use is "access denied".
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{name} is busy. Close the program that has it open (Mu, Thonny, a terminal)"
    if code in (errno.EACCES, errno.EPERM):
        advice = "Ask the PC's administrator for access"
        if sys.platform == "linux":
            advice = "Run `sudo usermod -aG dialout $USER` (on Arch: uucp), then log in again"
        return f"no permission to open {name}. {advice}"
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in str(error):
        return f"there is no port {name}. Plug the handheld in, or leave out --port to look for it"
    if name.startswith("socket://"):
        return (
            f"nothing answers at {name}. Start the simulator with `rollcall play --listen PORT`,"
            " and use socket://127.0.0.1:PORT"
        )
    return f"can't use {name} as a serial port ({error}). Leave out --port to look for a handheld"


def _identity(name: str) -> str:
    """The same for a port's other names: /dev/serial/by-id/..., macOS's tty.*, and com3."""
    return os.path.realpath(name).replace("/dev/tty.", "/dev/cu.").casefold()
