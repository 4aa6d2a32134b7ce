"""What a player does, in any front end. This file is the list of games.

Home, saves, the log, bests, text play and the archive all go by it.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from rollcall.calendar import Date

    class Saveable(Protocol):
        """All that a game needs, to be saved and resumed."""

        mode: str

        def text(self) -> str: ...

    class AnyRecord(Saveable, Protocol):
        """What the record of every game in this list has."""

        @property
        def game(self) -> Any:
            """It has a `total`."""

        @property
        def assisted(self) -> bool: ...
        @property
        def given_up(self) -> bool: ...
        @property
        def replay(self) -> bool: ...
        @property
        def date(self) -> Date | None: ...
        @property
        def ended(self) -> bool: ...


class Mode:
    """One way to play a game."""

    def __init__(self, key: str, game: str, marks: "tuple[str, ...]", title: str) -> None:
        self.key = key  # in the store, on the command line and in the archive
        self.game = game  # the name of its folder, in every layer
        self.marks = marks  # how its records begin
        self.title = title

    def module(self, name: str) -> "Any":
        """This game's module of a layer, such as "rollcall.%s.parsing". Not on a board."""
        return __import__(name % self.game, None, None, ["__name__"])

    def parse(self, text: str) -> "Any":
        """Play a record of this game through, or raise BadRecord."""
        return self.module("rollcall.%s.parsing").parse(text)


MODES = (
    Mode("daily", "sheet", ("S1D",), "Daily"),
    Mode("practice", "sheet", ("S1P", "J1P", "Y1P"), "Practice"),
    Mode("cards", "cards", ("C1C",), "Cards"),
    Mode("table", "cards", ("C1T",), "Table"),
    Mode("party", "together", ("T1P", "T2P"), "Pass and play"),
    Mode("pad", "together", ("T1S",), "Scorepad"),
)
BY_KEY = {mode.key: mode for mode in MODES}


def mode_of(record: str) -> "Mode | None":
    """The mode of a record's text, if this release knows it."""
    for mode in MODES:
        if record[:3] in mode.marks:
            return mode
    return None


def is_daily_replay(record: str) -> bool:
    """From a record's text, without loading its game."""
    return record[:3] in MODES[0].marks and record[11:13] == "r-"


def lapses(record: str) -> bool:
    """A Daily with no move, or a replay, is in progress only on its own date."""
    return record[:3] in MODES[0].marks and record[11:13] in ("r-", "-", "-.")


def place_of(total: "int | None", totals: "list[int]") -> int:
    """From 1. Equal totals share a place."""
    return 0 if total is None else 1 + len([other for other in totals if other > total])
