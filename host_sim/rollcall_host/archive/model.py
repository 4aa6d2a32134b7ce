"""What the archive's modules pass to one another. Dates are YYYY-MM-DD."""

from typing import NamedTuple

from rollcall.play import MODES

ME = "me"  # the player whose archive this is


# A game's standing. Only a counted game is in bests, averages, streaks and rankings.
COUNTED = "counted"
ASSISTED = "assisted"
REPLAY = "replay"
GIVEN_UP = "given up"
REPEAT = "repeat"  # a Daily that the archive already had from the player's other device
SET_ASIDE = "set aside"


def modes_of(game: str) -> str:
    """An SQL condition: that a row is of one of this game's modes."""
    keys = ", ".join(f"'{mode.key}'" for mode in MODES if mode.game == game)
    return f"mode IN ({keys})"


def game_id(device: str, serial: int) -> str:
    """The letters and dashes keep a spreadsheet from making a number of a device like 12e456."""
    return f"rc-{device}-{serial}"


class Claim(NamedTuple):
    """A game as a log or an export tells it, not yet verified."""

    # These three identify a game. The first two alone don't: saves can be restored or copied.
    device: str
    serial: int
    record: str
    total: int
    played: str | None  # None if the handheld did not know the date

    @property
    def id(self) -> str:
        return game_id(self.device, self.serial)


class Verified(NamedTuple):
    """What replaying a record showed."""

    mode: str
    daily: str | None  # the date of a Daily
    standing: str
    total: int
    sheet: tuple[int | None, ...]  # each line, then the bonus and the extras; or else ()


class Rejected(NamedTuple):
    reason: str
    newer: bool = False  # nothing is known to be wrong: a later release may read it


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

    @property
    def code(self) -> str:
        """A Practice table's code, or ""."""
        return self.record[3:9] if self.record.startswith("S1P") else ""
