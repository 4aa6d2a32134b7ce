"""Finds a handheld's data port, and exchanges requests and replies with it."""

import errno
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import serial
from adafruit_board_toolkit import circuitpython_serial

from rollcall import protocol

from ..errors import UserError

POWER_CYCLE = "switch off any battery, unplug the board and plug it in again"
_BAUD = 115_200  # USB ignores the rate, except that 1200 sends a board to its bootloader
_PATIENCE = 5.0  # seconds to wait for an answer
_LONGEST_DUMP = 60.0  # seconds for which the rest of an abandoned dump may keep coming
_QUIET = 0.2  # seconds of silence that show that no more replies are on their way
_HELLOS = 5  # answers to compare, at most, in search of two that agree
_POLL = 0.004
_LONGEST_LINE = 4096

# A NUL spoils a line that somebody left half typed, so that ending it can't carry it out. Should
# this be the console after all, it ignores a NUL, and runs nothing until it gets a CR.
_GREETING = b"\x00\nhello\n"
_CONSOLE_SIGNS = (b">>>", b"Adafruit CircuitPython", b"code.py output", b"\x1b]0;")


class NoHandheld(UserError):
    """No data port was found."""


class NoAnswer(UserError):
    """The port is open, but the reply did not come in time."""


class Refused(UserError):
    """The handheld answered a request with an error."""


@dataclass(frozen=True)
class Hello:
    """What a handheld says about itself. `first`, `last` and `pulled` are serials, or 0."""

    device: str
    first: int
    last: int
    pulled: int
    fields: dict[str, str]  # the whole reply, with `firmware` and `board`


class Handheld:
    """An open connection. Use connect() to make one, and `with` or close() to end it."""

    def __init__(self, port: serial.SerialBase, name: str) -> None:
        self.name = name
        self._port = port
        self._pending = b""
        self._deadline = 0.0
        self._looks_like_console = False
        self.hello = self._greet()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with suppress(OSError):  # after `update` the port has gone already
            self._port.close()

    def request(self, text: str) -> list[str]:
        """Send a request, and return the lines that come before its `ok`."""
        return list(self.stream(text))

    def stream(self, text: str) -> Iterator[str]:
        """Like request(), line by line. To leave a reply unfinished, call resynchronise()."""
        self._send(text.encode("ascii") + b"\n")
        while (line := self._next_line()) is not None:
            word, _, rest = line.partition(" ")
            if word == protocol.OK:
                return
            if word == protocol.ERROR:
                raise Refused(f"the handheld refused `{text}`: {rest}")
            yield line
        raise NoAnswer(f"the handheld on {self.name} stopped answering. Check it, and try again")

    def keep_waiting(self) -> None:
        """Allow more time for a long reply that is making progress."""
        self._deadline = time.monotonic() + _PATIENCE

    def resynchronise(self) -> None:
        """Drop whatever is on its way, so that the next reply belongs to the next request."""
        if self._greet().device != self.hello.device:
            raise UserError("the handheld was wiped or swapped just now. Try again")

    def _greet(self) -> Hello:
        """The answer has no checksum, so it is believed only once it has come twice."""
        answers = [self._hello_after_silence()]
        while len(answers) < _HELLOS:
            try:
                answer = next(filter(_is_hello, self.request("hello")), "")
            except (NoAnswer, Refused):
                answer = ""
            answer = answer or self._hello_after_silence()
            if answer in answers:
                return _read_hello(answer, self.name)
            answers.append(answer)
        raise UserError(
            f"the answer on {self.name} was garbled {_HELLOS} times."
            " Try again, with another cable or USB socket"
        )

    def _hello_after_silence(self) -> str:
        self._send(_GREETING)
        give_up = self._deadline
        latest = give_up + _LONGEST_DUMP
        reply = ""
        while (line := self._next_line()) is not None:
            if _is_hello(line):
                reply = line
            elif line.startswith("score "):
                give_up = min(latest, time.monotonic() + _PATIENCE)
            # An earlier host may have left a hello unread. Ours is the one that nothing follows.
            settled = reply and line == protocol.OK
            self._deadline = min(give_up, time.monotonic() + _QUIET) if settled else give_up
        if reply:
            return reply
        if self._looks_like_console or self._pending.endswith(b"hello"):  # an echo
            raise _console_error(self.name)
        raise NoAnswer(
            f"no handheld answered on {self.name}. Check that the game is running, and no other"
            " program is connected. If this is the console port, leave out --port"
        )

    def _send(self, data: bytes) -> None:
        try:
            self._port.write(data)
        except serial.SerialTimeoutException:
            raise NoAnswer(f"{self.name} takes no requests. Is the game running?") from None
        except OSError:
            raise self._unplugged() from None
        self.keep_waiting()

    def _next_line(self) -> str | None:
        """The next line that is not narration, or None once the deadline has passed."""
        while True:
            raw, ended, rest = self._pending.partition(b"\n")
            if ended:
                self._pending = rest
                line = _harmless(raw.strip())
                if line and line.partition(" ")[0] != "say":
                    return line
            elif time.monotonic() >= self._deadline:
                return None
            else:
                self._receive()

    def _receive(self) -> None:
        try:
            data = self._port.read(_LONGEST_LINE)
        except OSError:
            raise self._unplugged() from None
        if not data:
            time.sleep(_POLL)
        self._pending = self._pending[-_LONGEST_LINE:] + data
        self._looks_like_console |= any(sign in self._pending for sign in _CONSOLE_SIGNS)

    def _unplugged(self) -> UserError:
        return UserError(
            f"lost the connection to {self.name}. Check the cable, close any other program that"
            " uses the port, and try again"
        )


def connect(port: str | None) -> Handheld:
    """Open a device or a pyserial URL, or with None the one handheld that is plugged in."""
    consoles = [found.device for found in circuitpython_serial.repl_comports()]
    if port is not None:
        if _identity(port) in map(_identity, consoles):
            raise _console_error(port)
        return _open(port)
    names = sorted(found.device for found in circuitpython_serial.data_comports())
    if names:
        return _only_handheld(names)
    if consoles:
        raise NoHandheld(
            f"the board on {consoles[0]} has no data port. If Roll Call is installed on it,"
            f" {POWER_CYCLE}; if not, see `rollcall install --help`"
        )
    raise NoHandheld(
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
            name, baudrate=_BAUD, timeout=0, write_timeout=_PATIENCE, exclusive=True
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


def _console_error(name: str) -> UserError:
    return UserError(
        f"{name} is the board's console port. Use its other port, or leave out --port to find it"
    )


def _is_hello(line: str) -> bool:
    """True even if a byte of it is garbled."""
    return line.startswith("hello ") and "=" in line or "product=rollcall" in line


def _read_hello(line: str, name: str) -> Hello:
    try:
        fields = protocol.read_fields("hello", line)
        if fields.get("product") != "rollcall":
            raise UserError(f"the device on {name} is not a Roll Call handheld")
        version = protocol.read_number(fields["protocol"])
        if version != protocol.VERSION:
            raise UserError(
                f"the handheld speaks protocol {version}, and this rollcall speaks"
                f" {protocol.VERSION}. Install a newer rollcall on this PC"
            )
        int(fields["device"], 16)
        first, last, pulled = (protocol.read_number(fields[k]) for k in ("first", "last", "pulled"))
    except (KeyError, ValueError):
        raise UserError(f"the answer on {name} was garbled ({line[:120]}). Try again") from None
    return Hello(fields["device"].lower(), first, last, pulled, fields)


def _identity(name: str) -> str:
    """The same for a port's other names: /dev/serial/by-id/..., macOS's tty.*, and com3."""
    return os.path.realpath(name).replace("/dev/tty.", "/dev/cu.").casefold()


def _harmless(raw: bytes) -> str:
    """Text that is safe to show. A damaged byte stays damaged, for the checksum to notice."""
    text = raw.decode("ascii", "replace")
    return text if text.isprintable() else "".join(c if c.isprintable() else "\ufffd" for c in text)
