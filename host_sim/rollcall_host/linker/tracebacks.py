"""Leads from the lines of a board's traceback to those of the checkout."""

import re

from .firmware import firmware

_PLACE = re.compile(r'File "(?:[^"]*/)?(\w+)\.m?py", line (\d+)(?:, in \S+)?')


def traced(line: str) -> str:
    """A line that a board printed. If it names a linked file: the checkout's, and its code."""
    found = _PLACE.search(line)
    linked = firmware().files.get(found[1]) if found else None
    if not (found and linked):
        return line
    origin = linked.origins.get(int(found[2]))
    if not origin:
        return f"{line}  (no such line: is this the checkout that was installed?)"
    code = origin.path.read_text(encoding="utf-8").split("\n")[origin.number - 1].strip()
    return f'  File "{origin.path}", line {origin.number}\n    {code}'
