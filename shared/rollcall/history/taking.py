"""The one way that games enter a history: once each, checked, and given to their players."""

from rollcall.play.player import GUEST, Player
from rollcall.play.players_logged import SIGNED
from rollcall.play.session import FIRST

from .dailies import mistaken
from .people import ME
from .records import LINKED, people_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .game import Game
    from .keeping import Keeper

    Seen = dict[tuple[str, int], tuple[Player, int]]

TOGETHER = ""  # in place of the player of a game that has seats


class Taken:
    """Sorts games into those that are new and those that are not, and checks the new."""

    def __init__(self, keeper: "Keeper", games: "Iterable[Game]") -> None:
        self._keeper = keeper
        self.known: "list[tuple[Game, Game]]" = []  # each as it came, and as it is kept
        self.twice: "set[int]" = set()  # by id(): the second copies of new games
        self._merged = 0
        new, seen = [], set()
        for game in games:
            held, key = keeper.find(game), (game.device, game.serial, game.record, game.total)
            if held:
                self.known.append((game, held))
            elif key in seen:
                self.twice.add(id(game))
            else:
                seen.add(key)
                new.append(game)
        keeper.check([game for game in new if not game.checked])
        self.sound = [game for game in new if not game.fault]
        self.aside = [game for game in new if game.fault]

    @property
    def had(self) -> int:
        return len(self.known) + len(self.twice) + self._merged

    def keep(
        self, may_have_links: bool = True, taken_from: "Iterable[tuple[Game, list[str]]]" = ()
    ) -> None:
        """Call once each new game has its players. `taken_from` has those that it had before."""
        self._keeper.add(self.sound + self.aside)
        for game, players in taken_from:
            for player in set(players) - set(game.players + [""]):
                self._keeper.note_taken(game, player)
        if may_have_links and self.sound:
            merged = merge_twins(self._keeper, self.sound)
            self._merged = len([game for game in self.sound if game.number in merged])
            self.sound = [game for game in self.sound if game.number not in merged]

    def shares(self) -> "dict[str, int]":
        found: "dict[str, int]" = {}
        for game in self.sound:
            player = TOGETHER if game.results else game.players[0]
            found[player] = found.get(player, 0) + 1
        return found


def merge_twins(keeper: "Keeper", games: "Iterable[Game]") -> "set[int]":
    """A link has no id, so a player may also get its game with one. The first to come stays, with
    the id. Looks for pairs that include one of `games`, and returns the numbers that went."""
    linked = {(game.players[0], game.record): game for game in keeper.linked()}
    gone = set()
    for each in games if linked else ():
        for game in keeper.beginning(each.own) if each.serial == LINKED else [each]:
            sound = game.serial != LINKED and not game.fault
            twin = linked.pop((game.players[0], game.own), None) if sound else None
            if twin:
                first, second = (twin, game) if game.number > twin.number else (game, twin)
                for player in keeper.taken_from().get(second.number, ()):
                    keeper.note_taken(first, player)
                keeper.remove(second)
                gone.add(second.number)
                if game.number > twin.number:
                    twin.device, twin.serial, twin.record = game.device, game.serial, game.record
                    twin.day, twin.logged = game.day, game.logged
                    keeper.update(twin)
    return gone


def seen_in(games: "Iterable[Game]") -> "Seen":
    """Each player of these sound games by device and id: their newest name, and its serial."""
    seen: "Seen" = {}
    for game in games:
        if game.serial == LINKED or (game.device, FIRST) in seen and game.record[:3] != SIGNED:
            continue
        for person in people_in(game.record):
            before, serial = seen.get((game.device, person.id), (None, 0))
            newer = not before or person.name and (game.serial > serial or not before.name)
            if person.id != GUEST and newer:
                seen[game.device, person.id] = person, game.serial
    return seen


def seats_of(keeper: "Keeper", game: "Game") -> "list[str]":
    """By who its device's players are."""
    members = keeper.people.members
    return [members[game.device, id].player if id != GUEST else "" for id in game.ids()]


def take_log(
    keeper: "Keeper",
    device: str,
    games: "Sequence[Game]",
    roster: "Sequence[Player]",
    last: int,
    is_here: bool = False,
) -> Taken:
    """From a device's own log, which ends at `last`. Its `roster` is empty if that is not known.

    A device is the user's own, unless all that is known of it came in someone else's file. The one
    that `is_here`, with the keeper, always is.
    """
    people = keeper.people
    first, known = people.members.get((device, FIRST)), people.on(device)
    if is_here or not known or first and first.player == ME:
        people.homes.add(device)
    if is_here:
        people.meet(device, Player(FIRST, ""), 0, ME)
    for game in games:
        game.logged = True
    taken = Taken(keeper, games)
    _meet(keeper, device, taken, roster, last)
    for game in taken.sound:
        game.players = seats_of(keeper, game)
    for game in taken.aside:
        game.players = [people.members[device, FIRST].player]
    taken.keep(not is_here)
    days = [game.day for game in taken.sound if game.is_attempt]
    if days:
        note_mistaken(keeper, device, min(days) - 1)
    return taken


def note_mistaken(keeper: "Keeper", device: str, after: int = 0) -> None:
    """The dates that a device's log shows to have been marked as wrong."""
    attempts = [game for game in keeper.attempts(after) if game.logged and game.device == device]
    for game in mistaken(attempts):
        keeper.people.person(game.players[0]).wrong.add(game.day)


def _meet(
    keeper: "Keeper", device: str, taken: Taken, roster: "Sequence[Player]", last: int
) -> None:
    people, seen = keeper.people, seen_in(taken.sound)
    seen.setdefault((device, FIRST), (Player(FIRST, ""), 0))
    present = {person.id: person for person in roster}
    for _, id in sorted(seen) if roster else ():
        person, serial = seen[device, id]
        if id not in present and (device, id) not in people.members:  # their name joins nobody
            name = people.clean(person.name) if people.is_real(person.name) else person.spoken
            people.meet(device, person, serial, people.new(name))
    for member in people.all_members() if roster else ():
        if member.device == device and member.id in present:
            member.gone, name = False, people.clean(present[member.id].name)
            if name and name != member.name:
                people.call(member, name, last)
        elif member.device == device and not member.gone:
            people.leave(member)
    seen.update({(device, person.id): (person, last) for person in roster})
    people.meet_all(device, seen.values())
    people.settle()
