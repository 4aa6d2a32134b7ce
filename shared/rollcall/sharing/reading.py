"""Finds the shared game in a link, a bare payload or a whole pasted message, and verifies it."""

from binascii import crc32

from rollcall.errors import BadRecord
from rollcall.sheet.parsing import parse

from .link import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record

LONGEST = 20_000  # characters of pasted text

CUT, ALTERED, NEWER, NOT_A_LINK = "cut", "altered", "newer", "not a link"
SEVERAL, TOO_LONG = "several", "too long"
_MESSAGES = {
    CUT: "the link is cut short. Copy all of it, or ask for it again",
    ALTERED: "the link has been altered, so its game can't be trusted. Ask for it again",
    NEWER: "the link was made by a newer Roll Call. Update this one to open it",
    NOT_A_LINK: "that is not a Roll Call link. A shared game begins with R1-, after a link's #",
    SEVERAL: "that holds more than one shared game. Give them one at a time",
    TOO_LONG: "that is too long for a shared game: the limit is 20,000 characters",
}

_DIGITS = "0123456789"
_HEX = _DIGITS + "abcdef"
_CHECK = 8  # digits
_REACH = 80  # no payload is longer
# What wrapping, quoting in a reply and Markdown's escapes put inside a link.
_NOISE = " \t\r\n>\\\u00a0\u00ad\u200b\u200e\u200f\u2060\ufeff"
_DASHES = "\u2010\u2011\u2013\u2014\u2212"


class BadLink(ValueError):
    """The message is for the player. `kind` is one of the constants above."""

    @property
    def kind(self) -> str:
        return [kind for kind in _MESSAGES if _MESSAGES[kind] == self.args[0]][0]


def read(text: str) -> "Record":
    """The ended game, played through again from its moves. Raises BadLink.

    Whatever surrounds the payload is ignored: the site, other lines, quotes and punctuation.
    """
    if len(text) > LONGEST:
        raise _fault(TOO_LONG)
    text = _tidied(text)
    games: "dict[str, Record]" = {}
    faults = []
    for start in _starts(text):
        found = _verified(text[start : start + _REACH])
        if isinstance(found, str):
            faults.append((found, text[start : start + _REACH]))
        else:
            games[link(found)] = found
    if not games:
        raise _fault(faults[0][0] if faults else _remains(text))
    payload, record = games.popitem()
    # A chat app may show a link shortened beside the whole of it.
    if games or [rest for _, rest in faults if not payload.startswith(_first_word(rest))]:
        raise _fault(SEVERAL)
    return record


def _fault(kind: str) -> BadLink:
    return BadLink(_MESSAGES[kind])


def _tidied(text: str) -> str:
    while "%25" in text:  # a redirect encodes what was encoded already
        text = text.replace("%25", "%")
    parts = text.split("%")
    for at in range(1, len(parts)):
        code = parts[at][:2].lower()
        coded = len(code) == 2 and not code.strip(_HEX) and code < "80"
        parts[at] = chr(int(code, 16)) + parts[at][2:] if coded else "%" + parts[at]
    # Only ASCII is left, since MicroPython is slow to index any other text.
    kept = [letter for letter in "".join(parts) if letter not in _NOISE]
    return "".join([it if it < "\x7f" else "-" if it in _DASHES else "?" for it in kept])


def _starts(text: str) -> "list[int]":
    """Where payloads begin, in any format and any capitals. "R2-D2" in a message is not one."""
    upper, starts = text.upper(), []
    at = upper.find("R")
    while at >= 0:
        version, dash, rest = upper[at + 1 : at + 12].partition("-")
        if version and dash and not version.strip(_DIGITS):
            record = rest[1:2].isdigit() and rest[2:3] in ("D", "P") and rest[3:6].isdigit()
            if record or at == 0 or upper[at - 1] == "#":
                starts.append(at)
        at = upper.find("R", at + 1)
    return starts


def _verified(text: str) -> "Record | str":
    """The game whose payload the text begins with, or else the kind of fault."""
    version, _, rest = text[1:].partition("-")
    parts = rest.split("x")
    written, total, check = (parts + ["", ""])[:3]
    body = "R1-%sx%sx" % (written, total)
    sound = check[:_CHECK] == "%08x" % crc32(body.encode())
    if int(version) > 1 and not sound:
        return NEWER
    if not sound:
        return ALTERED if _has_ending(text) else CUT
    try:
        record = parse(written)
    except BadRecord as error:
        return NEWER if "newer" in str(error) else ALTERED
    return record if record.ended and text.startswith(link(record)) else ALTERED


def _has_ending(text: str) -> bool:
    """Whether a total and a whole checksum are there, right or wrong."""
    parts = text.lower().split("x")
    for at in range(1, len(parts) - 1):
        check = parts[at + 1][:_CHECK]
        if parts[at].isdigit() and len(check) == _CHECK and not check.strip(_HEX):
            return True
    return False


def _remains(text: str) -> str:
    """What is wrong with text in which no payload begins."""
    begun = "#" in text and text.split("#")[-1] in ("", "R", "R1")
    titled = "RollCallDaily" in text or "RollCallPractice" in text
    return CUT if begun or titled or _has_ending(text) else NOT_A_LINK


def _first_word(text: str) -> str:
    for at, letter in enumerate(text):
        if not (letter.isalpha() or letter.isdigit() or letter == "-"):
            return text[:at]
    return text
