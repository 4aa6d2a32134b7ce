"""What an import did: who got what, and which rows could not be taken."""

from .records import SET_ASIDE
from .text import count, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .exports.rows import Row
    from .game import Game


class Share:
    """What one player got."""

    def __init__(self, player: str) -> None:
        self.player = player
        self.added = self.known = self.moved = self.redated = 0


class Outcome:
    def __init__(self) -> None:
        self.shares: "list[Share]" = []
        self.notes: "list[str]" = []  # sentences
        self.namesakes: "list[str]" = []  # sentences about people who were kept apart
        self._problems: "list[tuple[int, str]]" = []
        self.faulty = 0  # the problems that a newer release won't solve

    def share(self, player: str) -> Share:
        if player not in [share.player for share in self.shares]:
            self.shares.append(Share(player))
        return [share for share in self.shares if share.player == player][0]

    def refuse(self, row: "Row", cause: str) -> None:
        self._problem(row, "refused: " + cause, True)

    def set_aside(self, row: "Row", game: "Game") -> None:
        faulty = not game.newer and row.standing != SET_ASIDE
        self._problem(row, "set aside: " + printable(game.fault), faulty)

    def _problem(self, row: "Row", words: str, faulty: bool) -> None:
        number = row.where.rpartition(" ")[2]
        self._problems.append((int(number) if number.isdigit() else 0, row.where + ": " + words))
        self.faulty += faulty

    def problems(self, most: int) -> "list[str]":
        """The first few, in the file's order."""
        left = list(self._problems)
        first: "list[str]" = []
        while left and len(first) < most:
            first.append(left.pop(left.index(min(left)))[1])
        return first + ["And {:,} more.".format(len(left))] * bool(left)  # noqa: UP032

    def words(self, place: str, called: "Callable[[str], str]" = str) -> "list[str]":
        """Who got what. `place` is such as "the archive"."""
        lines = []
        for it in self.shares:
            name = called(it.player)
            known = "; {} already had {:,}".format(place, it.known) * bool(it.known)  # noqa: UP032
            lines.append("Added %s for %s%s." % (count(it.added, "game"), name, known))
            if it.moved:
                lines.append("Moved %s to %s from another name." % (count(it.moved, "game"), name))
            if it.redated:
                games = count(it.redated, "game")
                lines.append("Changed the date of %s to the one in the file." % games)
        return lines + self.notes
