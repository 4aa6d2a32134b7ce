"""Requests and replies over a port that somebody else works.

Each generator here, and each that uses them, yields bytes to write, or LISTEN. To LISTEN, whoever
drives it sends what has arrived, after a short wait if nothing has. It throws in a Fault if the
port fails.
"""

from rollcall import protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    T = TypeVar("T")
    Steps = Generator[bytes | None, bytes, T]

LISTEN = None
PATIENCE = 5.0  # seconds to wait for an answer
LONGEST_LINE = 4096
_CONSOLE_SIGNS = (b">>>", b"Adafruit CircuitPython", b"code.py output", b"\x1b]0;")


class Fault(Exception):
    """Something that the user can put right. The message names the cause, and what to do."""


class NoAnswer(Fault):
    """The port is open, but the reply did not come in time."""


class Refused(Fault):
    """The handheld answered a request with an error."""


class Unknown(Refused):
    """Its firmware is from before there was such a request."""


class Advice:
    """What to do about it, where a PC and a browser differ."""

    def __init__(self, console: str, silence: str, newer: str) -> None:
        self.console, self.silence, self.newer = console, silence, newer


class Link:
    def __init__(self, name: str, advice: Advice, now: "Callable[[], float]") -> None:
        """`name` is the port's, for messages. `now` gives seconds, from any start."""
        self.name, self.advice, self.now = name, advice, now
        self.deadline = 0.0
        self._pending = b""
        self._console_seen = False

    def request(self, text: str) -> "Steps[list[str]]":
        """Returns the lines that come before its `ok`."""
        lines: "list[str]" = []
        yield from self.stream(text, lines.append)
        return lines

    def stream(self, text: str, take: "Callable[[str], None]") -> "Steps[None]":
        """Like request(), but hands over each line as it comes."""
        yield from self.send(text.encode() + b"\n")
        while True:
            line = yield from self.next_line()
            if line is None:
                words = "the handheld on %s stopped answering. Check it, and try again"
                raise NoAnswer(words % self.name)
            word, _, rest = line.partition(" ")
            if word == protocol.OK:
                return
            if word == protocol.ERROR:
                kind = Unknown if "unknown" in rest else Refused
                raise kind("the handheld refused `%s`: %s" % (text, rest))
            take(line)

    def keep_waiting(self) -> None:
        """Allow more time for a long reply that is making progress."""
        self.deadline = self.now() + PATIENCE

    def send(self, data: bytes) -> "Steps[None]":
        yield data
        self.keep_waiting()

    def next_line(self) -> "Steps[str | None]":
        """The next line that is not narration, or None once the deadline has passed."""
        while True:
            raw, ended, rest = self._pending.partition(b"\n")
            if ended:
                self._pending = rest
                line = _harmless(raw.strip())
                if line and line.partition(" ")[0] != "say":
                    return line
            elif self.now() >= self.deadline:
                return None
            else:
                self._pending = self._pending[-LONGEST_LINE:] + (yield LISTEN)
                self._console_seen |= any(sign in self._pending for sign in _CONSOLE_SIGNS)

    def looks_like_console(self) -> bool:
        return self._console_seen or self._pending[-5:] == b"hello"  # an echo


def _harmless(raw: bytes) -> str:
    """Text that is safe to show. A damaged byte stays damaged, for the checksum to notice."""
    if not raw or min(raw) >= 32 and max(raw) < 127:
        return raw.decode()
    return "".join([chr(byte) if 32 <= byte < 127 else "\ufffd" for byte in raw])
