"""The players of the saves that lie beside a history, and their unfinished games.

A removed player is still a person, with all their games, and so can be brought back.
"""

from rollcall import calendar
from rollcall.errors import BadRecord, IllegalMove
from rollcall.play import BY_KEY, lapses
from rollcall.play.player import GUEST
from rollcall.play.players import Roster
from rollcall.play.session import FIRST

from .people import ME, Unfinished, stem
from .taking import merge_twins, take_log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from rollcall.play.player import Player
    from rollcall.play.session import Session

    from .keeping import Keeper

SHARED = ("party", "pad")  # the games that are nobody's own
_NOTES = ("seen", "helped")  # of dice that a player has seen
_LISTS = ("replays", "challenges")  # of records, which only a browser has
_OWN = tuple([key for key in sorted(BY_KEY) if key not in SHARED]) + _NOTES + _LISTS
_NO_TABLE = ("pad", "table")  # whose records begin alike, game after game


class Household:
    def __init__(self, keeper: "Keeper", session: "Session", keys: "Iterable[str]") -> None:
        """`keys` are those of the unfinished games that this kind of device can go on with."""
        self._keeper, self._people, self._session = keeper, keeper.people, session
        self._keys = tuple(keys) + _NOTES
        self.device = session.store.device

    def meet(self) -> None:
        """Call after any change to the roster."""
        roster = Roster(self._session).players
        take_log(self._keeper, self.device, [], roster, self._session.store.last, True)

    def succeed(self, device: str) -> None:
        """These saves have replaced that device's, and each player is who they were there."""
        people = self._people
        people.homes.add(self.device)
        for player in Roster(self._session).players:
            before = people.members.get((device, player.id))
            if before:
                people.meet(self.device, player, 0, before.player)
        for member in people.on(device):
            member.gone = True
        self.meet()

    def label(self, id: int) -> str:
        return self._people.members[self.device, id].player

    def id_of(self, player: str) -> int:
        """0 for someone who is not one of these players."""
        return ([it.id for it in self._people.on(self.device) if it.player == player] + [0])[0]

    def removed(self) -> "list[str]":
        gone = {it.player for it in self._people.members.values() if it.device == self.device}
        return sorted([player for player in gone if not self.id_of(player)])

    def name_of(self, player: str) -> str:
        """What the user's devices call them, with this one's word first. It may be ""."""
        members = self._people.at_home(player) or self._people.of(player) * (player != ME)
        names = [it.name for it in members if it.device == self.device]
        names += [stem(player)] * self._people.is_real(player) + [it.name for it in members]
        return ([name for name in names if self._people.is_real(name)] + [""])[0]

    def name_the_first(self) -> None:
        """The first player takes the name that they have elsewhere, lest they be added again."""
        roster, name = Roster(self._session), self.name_of(ME)
        if name and not roster.players[0].name:
            try:
                roster.rename(roster.players[0], name)
            except IllegalMove:  # another player has it
                return
            self.meet()

    def enrol(self, player: str) -> "Player":
        """Make a person one of these players. Raises IllegalMove."""
        added = Roster(self._session).add(self.name_of(player))
        self._people.meet(self.device, added, self._session.store.last, player)
        return added

    def set_aside(self, id: int) -> None:
        """Call before a player is removed, to keep their unfinished games."""
        self._people.person(self.label(id)).wait(self.unfinished(id))

    def join(self, one: str, other: str) -> "tuple[str, list[str]]":
        """Make one person of two. Returns the label, and resume()'s sentences."""
        ids = [id for id in (self.id_of(other), self.id_of(one)) if id]
        for mode in BY_KEY if len(ids) > 1 else ():
            seats = [self._session.get(mode + ".who", id).split(",") for id in ids]
            if any(str(ids[0]) in each and str(ids[1]) in each for each in seats):
                raise IllegalMove("they are both in a game that is in progress")
        label = self._people.join(one, other)
        if len(ids) > 1:
            extra, roster = ids[0] if ids[1] == FIRST else ids[1], Roster(self._session)
            self.set_aside(extra)
            roster.remove([it for it in roster.players if it.id == extra][0])
            self.meet()
        merge_twins(self._keeper, self._keeper.linked())
        return label, self.resume()

    def unfinished(self, id: int) -> "list[Unfinished]":
        """The first player has the games together too."""
        session, found = self._session, []
        session.catch_up()
        for key in _OWN + SHARED * (id == FIRST):
            if session.get(key, id):
                words = session.get(key + ".who", id).split(",")
                ids = [int(word) for word in words if calendar.is_number(word)]
                members = [self._people.members.get((self.device, each)) for each in ids]
                seats = [member.player if member else "" for member in members]
                found.append(Unfinished(key, session.get(key, id), seats))
        return found

    def resume(self) -> "list[str]":
        """Put what waits for these players into the saves. Returns sentences about any not taken.

        What can't be used on this kind of device goes on waiting, for the next backup.
        """
        told = []
        for member in self._people.on(self.device):
            person = self._people.person(member.player)
            waiting = [each for each in person.waiting if each.key in self._keys]
            person.waiting = [each for each in person.waiting if each not in waiting]
            for each in waiting:
                why = self._put_for(member.id, each)
                if why:
                    title = BY_KEY[each.key].title
                    told.append("An unfinished game (%s) was not taken: %s." % (title, why))
        return told

    def _put_for(self, id: int, each: Unfinished) -> str:
        put = self._put if each.key in BY_KEY else self._put_words
        return str(self._session.as_player(id, lambda: put(each)))

    def _put_words(self, each: Unfinished) -> str:
        words = self._session.get(each.key).split()
        if each.key in _LISTS:
            ended = self._has_ended if each.key == "replays" else lambda *_: False
            new = [it for it in each.value.split() if it not in words and _is_sheet(it)]
            words += [it for it in new if not ended("daily", it)]
        self._session.commit({each.key: " ".join(words) or each.value[:50] * (each.key in _NOTES)})
        return ""

    def _put(self, each: Unfinished) -> str:
        """For the session's player. Returns why not, if that is worth telling."""
        session, key, here = self._session, each.key, self._session.get(each.key)
        try:
            if BY_KEY[key].parse(each.value).mode != key:
                return "its record is of another mode"
        except BadRecord as error:
            return str(error)
        (head, moves), (held, made) = _parts(each.value), _parts(here)
        if self._has_ended(key, each.value) or head == held and made.startswith(moves):
            return ""
        if made and not (head == held and moves.startswith(made)):
            return "another is in progress here" if moves else ""
        ids = [self.id_of(seat) if seat else GUEST for seat in each.seats]
        if ids.count(GUEST) > each.seats.count(""):
            return "not all of its players are here"
        if moves or not (here or lapses(each.value)):
            session.commit({key: each.value, key + ".who": ",".join(map(str, ids))})
        return ""

    def _has_ended(self, key: str, record: str) -> bool:
        head, moves = _parts(record)
        fresh = key not in _NO_TABLE and "r-" not in record[:13]
        player = self.label(self._session.player)
        for game in self._keeper.beginning(head):
            mine = key in SHARED or player in game.players
            if mine and (fresh or moves and _parts(game.own)[1].startswith(moves)):
                return True
        return False


def _parts(record: str) -> "tuple[str, str]":
    """Its head without any flags, and its moves without any holds."""
    head, _, moves = record.partition("-")
    if head[:1] == "C":
        return head, moves
    return head.rstrip("agr"), moves.partition(".")[0]


def _is_sheet(record: str) -> bool:
    try:
        return bool(BY_KEY["daily"].parse(record))
    except BadRecord:
        return False
