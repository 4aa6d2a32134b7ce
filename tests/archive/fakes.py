"""Games to log, a scripted handheld on the end of a serial port, and a clock that never waits."""

import random
from collections.abc import Callable
from functools import cache

import serial

from rollcall import calendar
from rollcall.history.game import Game
from rollcall.protocol import LoggedGame, ProtocolError, write_entry
from rollcall.sheet.game import ROLL_MOVES, SCORE_MOVES
from rollcall.sheet.record import Record
from rollcall.sheet.table import DiceTable, daily_table, practice_table
from rollcall_firmware.kernel.request_reader import RequestReader
from rollcall_host.archive.verify import check

Logged = tuple[int, int, str]  # day, total, record


def played(table: DiceTable, seed: int = 0, rounds: int = 13, flags: str = "") -> Record:
    """A game of random moves."""
    chance = random.Random(seed)
    record = Record(table)
    for line in chance.sample(SCORE_MOVES[:13], rounds):
        for _ in range(chance.randrange(3)):
            record.game.play(chance.choice(ROLL_MOVES[:31]))
        record.game.play(line)
    record.assisted, record.replay, record.given_up = "a" in flags, "r" in flags, rounds < 13
    return record


def daily(date: str, seed: int = 0, rounds: int = 13, flags: str = "") -> Logged:
    record = played(daily_table(*calendar.parse(date)), seed, rounds, flags)
    return calendar.day_number(calendar.parse(date)), record.game.total, record.text()


@cache
def practice(code: int, date: str = "", flags: str = "") -> Logged:
    record = played(practice_table(f"{code:06}"), code, flags=flags)
    return (
        calendar.day_number(calendar.parse(date)) if date else 0,
        record.game.total,
        record.text(),
    )


def practices(start: int, stop: int) -> list[Logged]:
    return [practice(code) for code in range(start, stop)]


def checked(logged):
    """Each game's fault, and what the archive learnt of it."""
    games = [Game("aa", 1, record, total, day) for day, total, record in logged]
    check(games)
    return [(game.fault, game.facts) for game in games]


class Clock:
    now = 0.0

    def monotonic(self) -> float:
        return self.now

    def sleep(self, seconds: float) -> None:
        self.now += max(seconds, 0.05)


class FakeHandheld:
    """Stands in for pyserial's port. Like the firmware, it answers strictly in order."""

    def __init__(self, games: list[Logged] | None = None, device: str = "12e45678") -> None:
        self.device = device
        self.log: dict[int, Logged] = {}
        self.last = self.pulled = 0
        self.greeting = "product=rollcall protocol=1 firmware=0.1.0 board=pico-tft"
        self.requests: list[str] = []
        self.written = b""
        self.sent = 0  # score lines
        self.wire: Callable[[str], str] = lambda line: line + "\r\n"
        self.on_pulled: Callable[[], None] = lambda: None
        self.replies: list[str] = []
        self.reader = RequestReader()
        self.play(games or [])

    def play(self, games: list[Logged]) -> None:
        for game in games:
            self.last += 1
            self.log[self.last] = game

    def copy(self) -> "FakeHandheld":
        twin = FakeHandheld(device=self.device)
        twin.log, twin.last, twin.pulled = dict(self.log), self.last, self.pulled
        return twin

    def write(self, data: bytes) -> None:
        self.written += data
        for byte in data:
            try:
                if words := self.reader.feed(byte):
                    self._answer(words)
            except ProtocolError as error:
                self.replies.append(f"error {error}")

    def read(self, size: int) -> bytes:
        if not self.replies:
            return b""
        self.sent += self.replies[0].startswith("score ")
        return self.wire(self.replies.pop(0)).encode("latin-1")

    def close(self) -> None:
        pass

    def _answer(self, words: list[str]) -> None:
        self.requests.append(" ".join(words))
        if words[0] == "scores":
            later = [serial for serial in sorted(self.log) if serial > int(words[1])]
            self.replies += [write_entry(LoggedGame(n, *self.log[n])) for n in later] + ["ok"]
            return
        if words[0] == "hello":
            self.replies.append(
                f"hello {self.greeting} device={self.device} first={min(self.log, default=0)}"
                f" last={self.last} pulled={self.pulled}"
            )
        elif words[0] == "date":
            self.replies.append(" ".join(words))
        elif words[0] == "pulled":
            self.on_pulled()
            self.pulled = int(words[1])
        self.replies.append("ok" if words[0] in ("hello", "pulled", "date") else "error unknown")


def faulty(start: str, fault: Callable[[str], str], times: int = 1) -> Callable[[str], str]:
    """A wire that spoils the lines that begin with `start`, so many times."""

    def wire(line: str) -> str:
        nonlocal times
        if line.startswith(start) and times:
            times -= 1
            return fault(line + "\r\n")
        return line + "\r\n"

    return wire


def unplug(line: str) -> str:
    raise serial.SerialException("device reports readiness to read but returned no data")
