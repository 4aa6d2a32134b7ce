"""An ended game, as a history holds it."""

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play import MODES
from rollcall.sheet.lines import RULE_KEYS, RULE_MARKS

from .records import SET_ASIDE, NewerRecord, bare, people_in, replayed, standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from rollcall.play import Mode

    from .records import Results

_BY_MARK = {mark: mode for mode in MODES for mark in mode.marks}
_RULES = dict(zip(RULE_MARKS, RULE_KEYS))


class Game:
    number = 0  # its keeper's, once it is kept
    results: "Results" = ()  # if it has seats, each one's total and whether it won
    logged = False  # whether it came from its device's own log
    checked = False  # whether its moves have been played through
    fault = ""  # why it is set aside
    newer = False  # whether a later release may have no such fault with it
    facts: "Any" = None  # what its keeper learnt by checking it

    def __init__(self, device: str, serial: int, record: str, total: int, day: int) -> None:
        # These three identify a game. The first two alone don't: saves can be restored or copied.
        self.device, self.serial, self.record = device, serial, record
        self.own = bare(record) if record.count(":") > 1 else record  # without its players
        self.total = total
        self.day = day  # a calendar.day_number(), or 0 if the device did not know the date
        self.players: "list[str]" = []  # by seat, with "" for a guest. If set aside, who sent it

    @property
    def id(self) -> str:
        """The letters and dashes keep a spreadsheet from making a number of a device like 12e45."""
        return "rc-%s-%d" % (self.device, self.serial)

    def check(self) -> None:
        try:
            record, results = replayed(self.record)
        except BadRecord as error:
            self.refuse(str(error), isinstance(error, NewerRecord))
        else:
            self.accept(record.game.total, record.date, results)

    def accept(self, total: int, date: "calendar.Date | None", results: "Results") -> None:
        """Take what playing it through has shown."""
        if total != self.total:
            self.refuse("the score is given as %d, but the moves make %d" % (self.total, total))
            return
        self.checked, self.results = True, results
        self.day = calendar.day_number(date) if date else self.day

    def refuse(self, fault: str, newer: bool = False) -> None:
        self.checked, self.fault, self.newer = True, fault, newer

    # The rest is read from a sound record's text, without playing it through.

    @property
    def mode(self) -> "Mode":
        return _BY_MARK[self.own[:3]]

    @property
    def rules(self) -> str:
        """Their key, or "" in the cards game."""
        return _RULES.get(self.own[3 if self.own[0] == "T" else 0], "")

    @property
    def standing(self) -> str:
        """By its own record. Only dailies.py can tell a repeat."""
        if self.fault:
            return SET_ASIDE
        flags = self.own[9:14].partition("-")[0] if self.own[0] in RULE_MARKS else ""
        return standing("a" in flags, "g" in flags, "r" in flags)

    @property
    def is_attempt(self) -> bool:
        """Whether it is a first attempt at a Daily, finished or given up."""
        own = "" if self.fault else self.own
        return own.startswith("S1D") and "r" not in own[11:13].partition("-")[0]

    def ids(self) -> "list[int]":
        """Of its players on its device, by seat."""
        return [person.id for person in people_in(self.record, len(self.results) or 1)]

    def score_of(self, player: str) -> int:
        return self.results[self.players.index(player)][0] if self.results else self.total
