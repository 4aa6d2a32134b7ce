"""What the archive's modules pass to one another. Dates are YYYY-MM-DD."""

from collections.abc import Sequence
from typing import NamedTuple

from rollcall.history.people import ME as ME
from rollcall.history.records import ASSISTED as ASSISTED
from rollcall.history.records import COUNTED as COUNTED
from rollcall.history.records import GIVEN_UP as GIVEN_UP
from rollcall.history.records import REPEAT as REPEAT
from rollcall.history.records import REPLAY as REPLAY
from rollcall.history.records import SET_ASIDE as SET_ASIDE
from rollcall.history.records import bare as bare
from rollcall.play import BY_KEY, MODES
from rollcall.sheet.lines import STANDARD
from rollcall.sheet.variants import rules_named
from rollcall.together.rivals import rivals_in, with_rivals

from .text import short_date

SEVERAL = ""  # in place of the player of a game that has seats
ROLL_CALL = STANDARD.key


def modes_of(game: str) -> str:
    """An SQL condition: that a row is of one of this game's modes."""
    keys = ", ".join(f"'{mode.key}'" for mode in MODES if mode.game == game)
    return f"mode IN ({keys})"


class Facts(NamedTuple):
    """What only its own kind of game can tell of an ended record."""

    sheet: tuple[int | None, ...] = ()  # as the table `sheets` has it
    rules: str = ROLL_CALL


class Verified(NamedTuple):
    """What replaying a record showed."""

    mode: str
    daily: str | None  # the date of a Daily
    standing: str
    total: int
    sheet: tuple[int | None, ...]
    rules: str = ROLL_CALL
    results: tuple[tuple[int, bool], ...] = ()  # if it has seats, each one's total and if it won


class Rejected(NamedTuple):
    reason: str
    newer: bool = False  # nothing is known to be wrong: a later release may read it


class Seat(NamedTuple):
    player: str | None  # None for a guest or a rival
    total: int
    won: bool
    rival: str = ""  # its name

    @property
    def called(self) -> str:
        return self.player or self.rival or "Guest"


class Game(NamedTuple):
    """A game in the archive."""

    number: int
    player: str
    device: str
    serial: int
    record: str
    total: int
    played: str | None
    mode: str
    standing: str
    rules: str
    seats: tuple[Seat, ...] = ()

    @property
    def bare_record(self) -> str:
        return bare(self.record)

    @property
    def title(self) -> str:
        """Its mode, and a Practice table's code."""
        if self.mode == "practice":
            return f"Practice {self.bare_record[3:9]}"
        mode = BY_KEY[self.mode]
        return mode.title if mode.game == "together" else self.mode.title()

    @property
    def other_rules(self) -> str:
        """The title of its rules, or "" for Roll Call's."""
        return "" if self.rules == ROLL_CALL else rules_named(self.rules).title

    @property
    def described(self) -> list[str]:
        """Its title, and then any other rules, date and standing that it has."""
        when = short_date(self.played) if self.played else ""
        standing = "" if self.standing == COUNTED else self.standing
        return list(filter(None, [self.title, self.other_rules, when, standing]))

    def seated(self, seats: Sequence[Seat]) -> "Game":
        """With these seats, of which any rivals' get their names."""
        people = len(seats) - len(rivals_in(self.bare_record))
        names = with_rivals(self.bare_record, [seat.called for seat in seats])
        rivals = [
            seat._replace(player=None, rival=it) for seat, it in zip(seats, names, strict=True)
        ]
        return self._replace(player=SEVERAL, seats=(*seats[:people], *rivals[people:]))

    def seat_of(self, player: str) -> int | None:
        """From 0."""
        return next((at for at, seat in enumerate(self.seats) if seat.player == player), None)
