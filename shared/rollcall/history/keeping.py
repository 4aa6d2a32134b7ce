"""What the rules need of a place that keeps a history: the PC's archive, or a browser's saves."""

from .dailies import Dailies
from .figures import Figures, counts_of
from .people import People

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .game import Game
    from .people import Normalize


class Keeper:
    """It stores and finds games, and decides nothing. A player is a label: see people.py."""

    def __init__(self, normalize: "Normalize") -> None:
        """`normalize` is unicodedata's, which MicroPython lacks."""
        self.people = People(self, normalize)

    def games(self, player: str = "", device: str = "", seated: bool = False) -> "Iterable[Game]":
        """All, or only those that match, in the order of arrival. Those set aside come last."""
        raise NotImplementedError

    def find(self, game: "Game") -> "Game | None":
        """The sound game that has its id, record and total."""
        raise NotImplementedError

    def beginning(self, start: str) -> "list[Game]":
        """The sound games whose own records begin so, in the order of arrival."""
        raise NotImplementedError

    def linked(self) -> "list[Game]":
        """The sound games that came as links, and have no id."""
        raise NotImplementedError

    def attempts(self, after: int = 0, player: str = "") -> "list[Game]":
        """First attempts at the Dailies of later days."""
        raise NotImplementedError

    def players(self) -> "list[str]":
        """Those who have a game."""
        raise NotImplementedError

    def add(self, games: "Sequence[Game]") -> None:
        """Number and keep checked games. One set aside is kept once, and until it arrives sound."""
        raise NotImplementedError

    def update(self, game: "Game") -> None:
        """Keep the changes to a game that this has given out."""
        raise NotImplementedError

    def remove(self, game: "Game") -> None:
        raise NotImplementedError

    def rename(self, old: str, new: str) -> None:
        """In every game. `new` may have games already."""
        raise NotImplementedError

    def note_taken(self, game: "Game", player: str) -> None:
        """Keep that a sound game here was once this player's, as a device may still show."""
        raise NotImplementedError

    def notes_of_taking(self) -> "Iterable[tuple[str, int]]":
        """Each as its player and its game's number."""
        raise NotImplementedError

    def taken_from(self) -> "dict[int, list[str]]":
        """Those players, by the game's number."""
        found: "dict[int, list[str]]" = {}
        for player, number in self.notes_of_taking():
            found.setdefault(number, []).append(player)
        return found

    # A keeper may do these more quickly, or know more.

    def check(self, games: "Sequence[Game]") -> None:
        for game in games:
            game.check()

    def dailies(self, player: str) -> Dailies:
        return Dailies(self.attempts(0, player), self.people.person(player).wrong)

    def figures(self, player: str) -> Figures:
        return Figures(counts_of(self.games(player), player), self.dailies(player))

    def at_most(self, player: str) -> "Figures | None":
        """The figures if every game that was ever the player's counted.

        A device that shows more knows of games that are not here. A keeper that always has every
        game of its own saves can leave this as None: see pull/accounting.py.
        """
        return None
