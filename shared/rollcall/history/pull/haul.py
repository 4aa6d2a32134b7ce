"""What was read from a log, what became of it, and the sentences that say so."""

from rollcall.play.session import FIRST

from ..game import Game
from ..people import ME
from ..taking import TOGETHER, take_log
from ..text import count, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall.play.player import Player
    from rollcall.protocol import LoggedGame

    from ..keeping import Keeper
    from ..taking import Taken
    from .link import Fault

_MOST_SET_ASIDE = 20  # to list


def game_from(device: str, entry: "LoggedGame") -> Game:
    return Game(device, entry.serial, entry.record, entry.total, entry.day)


class Haul:
    def __init__(self, device: str, after: int = 0) -> None:
        self.device = device
        self.after = after  # the serial up to which an earlier pull had read its log
        self.through = 0  # and this one
        self.games: "list[Game]" = []
        # Empty from firmware that has no players, and None if it is not known.
        self.roster: "list[Player] | None" = None
        self.fault: "Fault | None" = None  # why some games are still only on the handheld

        self.player = ME  # whose handheld it is
        self.added = 0
        self.shares: "dict[str, int]" = {}  # of those, by player
        self.namesakes: "list[str]" = []  # sentences about people who were kept apart
        self.notes: "list[str]" = []  # and about games that are missing or set aside

    def take_into(self, keeper: "Keeper") -> None:
        taken = take_log(keeper, self.device, self.games, self.roster or [], self.through)
        if self.device not in keeper.people.homes:
            self.player = keeper.people.members[self.device, FIRST].player
        self.added, self.shares = len(taken.sound), taken.shares()
        self.namesakes = keeper.people.take_notes()
        self.notes += set_aside_notes(taken)

    def words(self, source: str, called: "Callable[[str], str]" = str) -> "list[str]":
        """Who got what."""
        lines, shares = [], self.shares
        if self.added or not self.fault:
            whose = "" if self.player == ME else " for " + called(self.player)
            lines.append("Pulled %s%s from %s." % (count(self.added, "new game"), whose, source))
        if set(shares) - {self.player}:
            parts = [
                "{:,} {}".format(shares[it], "together" if it == TOGETHER else "for " + called(it))
                for it in sorted(shares, key=lambda it: (it == TOGETHER, it != ME, it))
            ]
            lines.append("Of those: %s." % ", ".join(parts))
        return lines


def gap_notes(
    log: str, place: str, have: "set[int]", after: int, first: int, last: int
) -> "list[str]":
    """Account for the serials above `after`, up to `last`, that are not in `have`."""

    def lacking(start: int, stop: int) -> int:
        return max(stop - start, 0) - len([it for it in have if start <= it < stop])

    notes = []
    overwritten, unreadable = lacking(after + 1, first), lacking(max(after + 1, first), last + 1)
    if overwritten:
        notes.append(
            "%s overwrote %s that %s never got." % (log, count(overwritten, "game"), place)
        )
    if unreadable:
        notes.append("%s could not read %s in its own log." % (log, count(unreadable, "game")))
    return notes


def set_aside_notes(taken: "Taken") -> "list[str]":
    words = "Set aside, and not counted: game %d of the log: %s."
    notes = [words % (it.serial, printable(it.fault)) for it in taken.aside[:_MOST_SET_ASIDE]]
    more = len(taken.aside) - len(notes)
    return notes + ["And {:,} more.".format(more)] * bool(more)  # noqa: UP032
