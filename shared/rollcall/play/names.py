"""What a player may be called, and when two names are the same.

Interpreters disagree about lower(), strip() and isdigit() outside ASCII, so none is relied on.
"""

from rollcall.errors import IllegalMove

NAME_BYTES = 18  # of UTF-8, so that the longest game of six still fits in the log

# Runs of capitals: the first, the last, and how far on each one's small letter is. Where that is
# 1, capitals and small letters alternate.
# fmt: off
_CAPITALS = (
    0x41, 0x5A, 32, 0xC0, 0xD6, 32, 0xD8, 0xDE, 32, 0x100, 0x12E, 1, 0x132, 0x136, 1,  # Latin
    0x139, 0x147, 1, 0x14A, 0x176, 1, 0x178, 0x178, -121, 0x179, 0x17D, 1, 0x1A0, 0x1A4, 1,
    0x1AF, 0x1AF, 1, 0x218, 0x21A, 1, 0x1E00, 0x1E94, 1, 0x1EA0, 0x1EFE, 1,
    0x386, 0x386, 38, 0x388, 0x38A, 37, 0x38C, 0x38C, 64, 0x38E, 0x38F, 63,  # Greek
    0x391, 0x3AB, 32, 0x3C2, 0x3C2, 1,  # and its final sigma
    0x400, 0x40F, 80, 0x410, 0x42F, 32, 0x48A, 0x4BE, 1, 0x4D0, 0x52E, 1,  # Cyrillic
    0x531, 0x556, 48,  # Armenian
)
# fmt: on
_APOSTROPHES = (0x60, 0xB4, 0x2BC, 0x2018, 0x2019, 0x2032)


def folded(name: str) -> str:
    """Without capitals, and with one kind of apostrophe. Two names are the same if this is."""
    small = ""
    for letter in name:
        code = ord(letter)
        for at in range(0, len(_CAPITALS), 3):
            first, last, step = _CAPITALS[at : at + 3]
            if first <= code <= last and (step != 1 or (code - first) % 2 == 0):
                letter = chr(code + step)
        small += "ss" if code == 0xDF else "'" if code in _APOSTROPHES else letter
    return small


def check_name(name: str) -> None:
    """Raise IllegalMove if no player may have it. "" is no name, which anyone may have."""
    fits = name[:NAME_BYTES]
    while len(fits.encode()) > NAME_BYTES:
        fits = fits[:-1]
    if fits != name:
        raise IllegalMove("that name is too long: only its first %d characters fit" % len(fits))
    if "," in name or name != name.strip(" ") or name and min(name) < " ":
        raise IllegalMove("a name has no comma, no control character and no space at its ends")
    low = folded(name)
    if low == "me":
        raise IllegalMove("%s always means the first player" % name)
    stem = low.rstrip("0123456789")
    if stem != low and stem in ("", "player", "player "):
        raise IllegalMove("a name can't be a number, which means a player who has no name")
