"""Undoes what mail, chat and word processors do to a link on its way."""

HEX = "0123456789abcdef"

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_IN_A_LINK = _LETTERS + _LETTERS.upper() + "0123456789-"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_TAGS = ("<wbr>", "<wbr/>", "<wbr />", "<br>", "<br/>", "<br />")
_FULL_WIDTH = 0xFEE0  # how far those forms are from ASCII
_LONGEST_NAME = 16  # of an HTML entity, or of someone who is quoted


def readings(text: str) -> "list[str]":
    """What the text may have been, in ASCII, the likeliest first. A checksum tells which."""
    mail = _unescaped(text.replace("=\r\n", "").replace("=\n", ""), "=")  # quoted-printable
    filtered = _unescaped(text, "-") if "-2D" in text else text  # as some mail filters write %
    found: "list[str]" = []
    for each in (text, mail, filtered, _unquoted(text)):
        if each not in found:
            found.append(each)
    return [_ascii(_without_html(_without_percents(each))) for each in found]


def squeezed(text: str, keep: str = "") -> str:
    """Only the characters that a payload is made of, and those in `keep`."""
    kept = _IN_A_LINK + keep
    return "".join([letter for letter in text if letter in kept])


def first_word(text: str) -> str:
    for at, letter in enumerate(text):
        if letter not in _IN_A_LINK:
            return text[:at]
    return text


def _unescaped(text: str, mark: str) -> str:
    """The mark and two hexadecimal digits stand for a byte."""
    parts = text.split(mark)
    for at in range(1, len(parts)):
        code = parts[at][:2].lower()
        coded = len(code) == 2 and code[0] in HEX and code[1] in HEX
        parts[at] = chr(int(code, 16)) + parts[at][2:] if coded else mark + parts[at]
    text = "".join(parts)
    for dash in _DASHES:
        text = text.replace("".join([chr(byte) for byte in dash.encode()]), "-")
    return text


def _without_percents(text: str) -> str:
    while "%25" in text:  # a redirect encodes what was encoded already
        text = text.replace("%25", "%")
    return _unescaped(text, "%")


def _without_html(text: str) -> str:
    for tag in _TAGS:
        text = text.replace(tag, " ")
    parts = text.replace("&amp;", "&").split("&")
    for at in range(1, len(parts)):
        name, end, _ = parts[at][:_LONGEST_NAME].partition(";")
        letter = _entity(name.lower()) if end else ""
        parts[at] = letter + parts[at][len(name) + 1 :] if letter else "&" + parts[at]
    return "".join(parts)


def _entity(name: str) -> str:
    """The character that it names, or a space for one that no link has. Empty if it names none."""
    if name.isalpha():
        return "-" if name in ("hyphen", "dash", "ndash", "mdash", "minus") else " "
    if name[:1] != "#":
        return ""
    try:
        code = int(name[2:], 16) if name[1:2] == "x" else int(name[1:])
    except ValueError:
        return ""
    return chr(code) if 0 < code < 0xD800 else " "


def _unquoted(text: str) -> str:
    """Some replies put a name before each line, as in "Ann> "."""
    lines = []
    for line in text.split("\n"):
        name, mark, _ = line[:_LONGEST_NAME].partition(">")
        lines.append(line[len(name) + 1 :] if mark else line)
    return "\n".join(lines)


def _ascii(text: str) -> str:
    """MicroPython is slow to index any other text."""
    return "".join([letter if letter < "\x7f" else _look_alike(letter) for letter in text])


def _look_alike(letter: str) -> str:
    if 0x20 < ord(letter) - _FULL_WIDTH < 0x7F:
        return chr(ord(letter) - _FULL_WIDTH)
    return "-" if letter in _DASHES else "x" if letter == "\u00d7" else " "
