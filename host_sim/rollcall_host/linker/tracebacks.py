"""Leads from the lines of a board's traceback to those of the checkout."""

import ast
import re

from rollcall_firmware.boards.starting import DRIVERS

from .firmware import firmware
from .stripping import starts

_PLACE = re.compile(r'File "(?:[^"]*/)?(\w+)\.mpy", line (\d+)(?:, in \S+)?')
# A terminal's colours, and the title that CircuitPython may send in the middle of any line.
_ESCAPE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")


def traced(line: str) -> str:
    """A line that a board printed, with the checkout's file and code for each linked one."""
    return _PLACE.sub(_in_checkout, _ESCAPE.sub("", line))


def _in_checkout(found: re.Match[str]) -> str:
    if found[1] in DRIVERS.values():  # which are compiled, but not linked
        return found[0]
    linked, number = firmware().files.get(found[1]), int(found[2])
    if linked and (origin := linked.origins.get(number)):
        code = origin.path.read_text(encoding="utf-8").split("\n")[origin.number - 1].strip()
        return f'File "{origin.path}", line {origin.number}\n    {code}'
    if linked and number in starts(ast.parse(linked.source)):  # such as a large scene's main()
        return f"{found[0]}  (added by the linker)"
    return f"{found[0]}  (no such line: is this the checkout that was installed?)"
