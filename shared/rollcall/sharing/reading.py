"""Finds the shared game in a link, a bare payload or a whole pasted message, and verifies it."""

from binascii import crc32

from rollcall.errors import BadRecord
from rollcall.sheet.parsing import parse

from .link import link
from .unwrapping import HEX, first_word, readings, squeezed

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
_CHECK = 8  # digits
_REACH = 80  # no payload is longer


class BadLink(ValueError):
    """The message is for the player. `kind` is one of the constants above."""

    @property
    def kind(self) -> str:
        return [kind for kind in _MESSAGES if _MESSAGES[kind] == self.args[0]][0]


def read(text: str) -> "Record":
    """The ended game, played through again from its moves. Raises BadLink.

    Whatever surrounds the payload is ignored: the site, other lines, quotes and punctuation.
    So is whatever has got into it that no payload holds.
    """
    if len(text) > LONGEST:
        raise _fault(TOO_LONG)
    texts = readings(text)
    games: "dict[str, Record]" = {}
    for each in map(squeezed, texts):
        for start in _starts(each):
            found = _verified(each[start : start + _REACH])
            if not isinstance(found, str):
                games[link(found)] = found
    if not games:
        raise _fault(_diagnosis(texts[0]))
    payload, record = games.popitem()
    if games or all(_begins_another(each, payload) for each in texts):
        raise _fault(SEVERAL)
    return record


def _fault(kind: str) -> BadLink:
    return BadLink(_MESSAGES[kind])


def _starts(text: str, anywhere: bool = True) -> "list[int]":
    """Where payloads begin, in any format and any capitals. "R2-D2" in a message is not one.

    Only a record marks one that is `anywhere`. Otherwise, it comes first or after a #.
    """
    upper, starts = text.upper(), []
    at = upper.find("R")
    while at >= 0:
        version, dash, rest = upper[at + 1 : at + 12].partition("-")
        if version and dash and not version.strip(_DIGITS):
            record = rest[1:2].isdigit() and rest[2:3] in ("D", "P") and rest[3:6].isdigit()
            if record if anywhere else at == 0 or upper[at - 1] == "#":
                starts.append(at)
        at = upper.find("R", at + 1)
    return starts


def _begins_another(text: str, payload: str) -> bool:
    """Whether a second game is there, damaged. A chat app may shorten a copy of the first."""
    words = [first_word(text[start : start + _REACH]) for start in _starts(text)]
    return any(not (payload.startswith(word) or word.startswith(payload)) for word in words)


def _diagnosis(text: str) -> str:
    """What is wrong with text that holds no sound payload."""
    joined = squeezed(text, "#")
    begun = [joined[start : start + _REACH] for start in _starts(joined)]
    text = text.strip()
    for start in _starts(text, anywhere=False):
        word = first_word(text[start : start + _REACH])
        in_an_address = start > 1 and text[start - 2].strip()  # unlike "room #R2-14"
        if in_an_address or word[1:3] == "1-" or len(word) > _CHECK:
            begun.append(squeezed(text[start : start + _REACH]))
    found = _verified(begun[0]) if begun else _remains(joined)
    return found if isinstance(found, str) else ALTERED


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
        if parts[at].isdigit() and len(check) == _CHECK and not check.strip(HEX):
            return True
    return False


def _remains(text: str) -> str:
    """What is wrong with text in which no payload begins."""
    begun = "#" in text and text.split("#")[-1] in ("", "R", "R1")
    titled = "RollCallDaily" in text or "RollCallPractice" in text
    return CUT if begun or titled or _has_ending(text) else NOT_A_LINK
