"""Reads the ROLLCALL_ lines of settings.toml, however an editor saved them or a maker typed them.

os.getenv would do for a tidy file, but it refuses a byte-order mark and unquoted values, minds
letter case, and reads the whole file for each name. The PC uses this module too.
"""

PREFIX = "ROLLCALL_"
_QUOTES = (0x2018, 0x2019, 0x201C, 0x201D, 0x91, 0x92, 0x93, 0x94)  # curly; also in Windows-1252
_BLANKS = (0xFEFF, 0xA0, 0x200B, 0)


def _plain(code: int) -> str:
    return '"' if code in _QUOTES else " " if code in _BLANKS else chr(code) if code < 127 else "?"


def _ascii(data: bytes) -> str:
    if b"\0" in data[:4]:  # UTF-16, which Notepad calls Unicode
        low = 0 if data[0] == 0xFF or not data[1:2].strip(b"\0") else 1
        codes = (data[at + low] | data[at + 1 - low] << 8 for at in range(0, len(data) - 1, 2))
        return "".join(map(_plain, codes))
    try:
        text = data.decode()
    except UnicodeError:
        return "".join(map(_plain, data))
    return text if len(text) == len(data) else "".join([_plain(ord(c)) for c in text])


def parse(data: bytes) -> "list[tuple[str, str | None]]":
    """Each line's name, in capitals and without the prefix, and its value, or None with no `=`.

    Values are in small letters, but for the site's address, in which capitals matter.
    """
    found: "list[tuple[str, str | None]]" = []
    for line in _ascii(data).replace("\r", "\n").split("\n"):
        line = line.lstrip(" \t\"'")
        if line.upper().startswith(PREFIX):
            name, equals, value = line[len(PREFIX) :].split("#")[0].partition("=")
            name = name.strip(" \t\"'").upper().replace("COLOR", "COLOUR")
            value = (value if name == "SITE" else value.lower()).strip(" \t\"'")
            found.append((name, value if equals else None))
    return found
