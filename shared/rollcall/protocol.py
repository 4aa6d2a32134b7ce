"""The serial protocol's lines, written and read by both ends. See docs/developing/protocol.md."""

from binascii import crc32

from rollcall import calendar
from rollcall.errors import ProtocolError
from rollcall.store.reading import LoggedGame

__all__ = ["LoggedGame", "ProtocolError"]

VERSION = 1
OK = "ok"
ERROR = "error"


def _checksum(text: str) -> str:
    return "%08x" % crc32(text.encode())


def write_entry(entry: LoggedGame) -> str:
    date = calendar.iso(calendar.from_day_number(entry.day)) if entry.day else "-"
    body = "score %d %s %d %s" % (entry.serial, date, entry.total, entry.record)
    return body + " " + _checksum(body)


def read_entry(line: str) -> LoggedGame:
    words = line.split(" ")
    if len(words) != 6 or words[0] != "score":
        raise ProtocolError("not a score line")
    if not _printable(line) or words[5] != _checksum(line[:-9]):
        raise ProtocolError("the line's checksum is wrong")
    try:
        day = 0 if words[2] == "-" else calendar.day_number(calendar.parse(words[2]))
    except ValueError as error:
        raise ProtocolError(str(error))
    return LoggedGame(read_number(words[1]), day, read_number(words[3]), words[4])


def write_fields(kind: str, fields: "tuple[tuple[str, object], ...]") -> str:
    """A line such as `hello protocol=1 last=42`. A value holds no space."""
    return kind + "".join(" %s=%s" % field for field in fields)


def read_fields(kind: str, line: str) -> "dict[str, str]":
    words = line.split()
    if words[:1] != [kind]:
        raise ProtocolError("not a %s line" % kind)
    return {word.partition("=")[0]: word.partition("=")[2] for word in words[1:]}


def read_number(word: str) -> int:
    if not calendar.is_number(word):
        raise ProtocolError("expected a whole number of up to 9 digits")
    return int(word)


def read_time(word: str) -> "tuple[int, int, int]":
    """Read HH:MM or HH:MM:SS."""
    parts = word.split(":")
    if len(parts) in (2, 3) and all(calendar.is_number(part) for part in parts):
        hour, minute, second = [int(part) for part in (parts + ["0"])[:3]]
        if hour < 24 and minute < 60 and second < 60:
            return hour, minute, second
    raise ProtocolError("a time is written hours:minutes, like 18:30")


def _printable(text: str) -> bool:
    return min(text) >= " " and max(text) <= "~"
