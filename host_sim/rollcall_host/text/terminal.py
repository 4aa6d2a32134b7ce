"""Where lines are typed and said, and how a typed line is taken apart."""

import re
from collections.abc import Callable
from typing import NamedTuple, TextIO

from rollcall.sheet.lines import RULE_KEYS

from ..errors import UserError

LONGEST_LINE = 10_000  # characters

Command = Callable[[str], None]  # takes the rest of the line, as it was typed


class Terminal(NamedTuple):
    read: Callable[[], str]  # gives the player's next line, or raises EOFError
    say: Callable[[str], None]
    attended: bool = False  # by a person, and not a script

    def confirmed(self, warning: str) -> bool:
        self.say(warning + " Type yes to go ahead.")
        if self.read().strip().casefold() in ("y", "yes"):
            return True
        self.say("Nothing has changed.")
        return False


class PipedLines:
    """A script's lines. Nothing is read after one that is too long, since it may never end."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._line = ""

    def read(self) -> str:
        if len(self._line) <= LONGEST_LINE:
            line = self._stream.readline(LONGEST_LINE + 1)
            if not line:
                raise EOFError
            self._line = line.removesuffix("\n")
        if len(self._line) > LONGEST_LINE:
            raise UserError(
                f"a line of input is longer than {LONGEST_LINE:,} characters, so play has stopped. "
                "Give one command a line"
            )
        return self._line


def split(line: str) -> tuple[str, str]:
    """A command's word, in lower case, and the rest as it was typed."""
    found = re.match(r"\W*?([^\W\d]+|\?|)\s*(.*)", line.strip(), re.DOTALL)
    return (found[1].casefold(), found[2]) if found else ("", "")


def rules_and_rest(typed: str) -> tuple[str | None, str]:
    """Reads "yatzy Ann, Bob". A comma after the first word makes a name of it."""
    keys = "|".join([*RULE_KEYS, "roll call"])
    found = re.fullmatch(rf"(?is)({keys})(?: rules)?(?:\s+(?![\s,])(.*))?", typed.strip())
    key = found[1].casefold().replace(" ", "") if found else ""
    return (key, found[2] or "") if found and key in RULE_KEYS else (None, typed.strip())


def in_ascii(words: str) -> str:
    """For an echo of what was typed. Only a player's name is printed as it is."""
    return words.encode("ascii", "replace").decode()
