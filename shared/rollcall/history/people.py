"""Who is who. A device knows a player by an id; a history knows a person by a label.

A label is a name, with a number after it if another person has that name. Two of the devices'
players are one person if the user says so, or if two of the user's own devices, the `homes`, give
them the same real name.
"""

from rollcall import calendar
from rollcall.errors import IllegalMove
from rollcall.play.names import folded
from rollcall.play.session import FIRST

from .text import tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Literal

    from rollcall.play.player import Player

    from .keeping import Keeper

    Normalize = Callable[[Literal["NFC", "NFKC"], str], str]

ME = "me"  # the person whose history this is
LONGEST_NAME = 40


class Member:
    """One of a device's players."""

    def __init__(self, device: str, id: int, player: str, name: str = "", serial: int = 0) -> None:
        self.device, self.id, self.player = device, id, player
        self.name = name  # the newest that the device gave them
        self.serial = serial  # where its log stood then
        self.gone = False  # whether the device has removed them


class Unfinished:
    """A value from a player's saves. A game of several has each seat's label, or "" for a guest."""

    def __init__(self, key: str, value: str, seats: "list[str]") -> None:
        self.key, self.value, self.seats = key, value, seats


class Person:
    def __init__(self) -> None:
        self.named = False  # whether the user gave the label
        self.wrong: "set[int]" = set()  # the days that they marked as mistaken
        self.waiting: "list[Unfinished]" = []  # for them to be one of this device's players

    def wait(self, more: "list[Unfinished]") -> None:
        keys = [each.key for each in more]
        self.waiting = [each for each in self.waiting if each.key not in keys] + more


def stem(label: str) -> str:
    """Without the number that tells namesakes apart."""
    name, bracket, number = label.rpartition(" (")
    return name if bracket and number[-1:] == ")" and calendar.is_number(number[:-1]) else label


class People:
    def __init__(self, keeper: "Keeper", normalize: "Normalize") -> None:
        self._keeper, self.normalize = keeper, normalize
        self.members: "dict[tuple[str, int], Member]" = {}
        self.persons: "dict[str, Person]" = {}
        self.homes: "set[str]" = set()
        self.notes: "list[str]" = []  # sentences about namesakes who were kept apart
        self._renamed: "list[tuple[str, str]]" = []
        self._made: "list[str]" = []  # labels that may have no game or member yet
        self._keys: "dict[str, str]" = {}

    # Names

    def clean(self, typed: str) -> str:
        return self.normalize("NFC", tidy(typed[: 10 * LONGEST_NAME]))[:LONGEST_NAME].strip()

    def key(self, name: str) -> str:
        """Two names are the same if this is."""
        if name not in self._keys:
            self._keys[name] = folded(self.normalize("NFKC", folded(self.clean(name))))
        return self._keys[name]

    def is_real(self, name: str) -> bool:
        word, _, number = self.key(stem(name)).partition(" ")
        return not (word == "player" and calendar.is_number(number) or word + number in ("", ME))

    # Looking up

    def person(self, player: str) -> Person:
        return self.persons.setdefault(player, Person())

    def all_members(self) -> "list[Member]":
        return [self.members[key] for key in sorted(self.members)]

    def of(self, player: str) -> "list[Member]":
        return [member for member in self.all_members() if member.player == player]

    def on(self, device: str) -> "list[Member]":
        """Its present players."""
        return [it for it in self.all_members() if it.device == device and not it.gone]

    def at_home(self, player: str) -> "list[Member]":
        return [it for it in self.of(player) if it.device in self.homes and not it.gone]

    def labels(self) -> "list[str]":
        known = self._keeper.players() + [it.player for it in self.members.values()]
        return [ME] + sorted(set(known + list(map(self.now, self._made))) - {ME})

    def labelled(self, typed: str) -> str:
        """The label that is the same as this, or ""."""
        key = self.key(typed)
        return next(iter([label for label in self.labels() if self.key(label) == key] + [""]))

    def answers_to(self, player: str, name: str) -> bool:
        names = [stem(player), player] + [member.name for member in self.of(player)]
        return self.key(name) in map(self.key, names)

    def given(self, name: str) -> "list[str]":
        """Those to whom the user, or one of their devices, gives this name."""
        key, found = self.key(name), []
        for label in sorted(self.persons) if self.is_real(name) else ():
            if self.persons[label].named and self.key(label) == key:
                found.append(label)
        for it in self.all_members() if self.is_real(name) else ():
            at_home = it.device in self.homes and not it.gone and self.key(it.name) == key
            if at_home and it.player not in found and not self.person(it.player).named:
                found.append(it.player)
        return found

    def now(self, player: str) -> str:
        """The label that this one has become since these people were loaded."""
        for old, new in self._renamed:
            player = new if player == old else player
        return player

    def take_notes(self) -> "list[str]":
        notes, self.notes = self.notes, []
        return notes

    # Changing

    def new(self, name: str, at_home: bool = False) -> str:
        """A label for someone new. One of the household takes a name from a stranger."""
        holder, label = self.labelled(name), self._free(name)
        if holder and self.is_real(name):
            apart = label
            if at_home and not (self.at_home(holder) or self.person(holder).named):
                apart = self._free(holder)
                self._rename(holder, apart)
                label = name
            self.notes.append("%s and %s are kept as two people." % (stem(apart), apart))
        self.persons[label] = Person()
        self._renamed = [pair for pair in self._renamed if pair[0] != label]
        self._made.append(label)
        return label

    def said(self, typed: str) -> str:
        """Whom the user means by a name, or else the label for someone new."""
        name = self.clean(typed)
        if not name:
            raise IllegalMove("a name can't be blank")
        label = self.labelled(name) or (self.given(name) + [name])[0]
        if label != ME and self.is_real(label) and not self.at_home(label):
            self.person(label).named = True
        return label

    def meet(self, device: str, person: "Player", serial: int, player: str = "") -> Member:
        """Note a device's player as of this serial. If they are new here, they are `player`."""
        member, name = self.members.get((device, person.id)), self.clean(person.name)
        if not member:
            player = player or self._newcomer(device, person, name)
            member = self.members[device, person.id] = Member(device, person.id, player)
            member.name, member.serial = name, serial
        elif name and name != member.name and (serial > member.serial or not member.name):
            self.call(member, name, serial)
        elif name and name == member.name:
            member.serial = max(member.serial, serial)
        return member

    def call(self, member: Member, name: str, serial: int) -> None:
        """Its device has a new name for it. A label that came from the old one follows."""
        old, label = member.name, member.player
        member.name, member.serial = name, serial
        follows = self.key(stem(label)) == self.key(old) or not self.is_real(label)
        if label != ME and follows and self.is_real(name):
            self.relabel(label, name)

    def relabel(self, label: str, name: str) -> None:
        self._rename(label, name if self.key(name) == self.key(label) else self._free(name))

    def leave(self, member: Member) -> None:
        """Its device has removed it, so its name is free for someone else."""
        member.gone = True
        if not self.at_home(member.player):
            self.person(member.player).named = False

    def settle(self) -> None:
        """Join those to whom the user's devices give one name, and drop numbers that are idle."""
        for member in self.all_members():
            same = self.given(member.name)
            while len(same) > 1:
                same.sort(key=lambda label: (label != ME, label != stem(label), label))
                other = same.pop()
                if self.may_join(same[0], other):
                    self.join(other, same[0])
        for label in sorted({it.player for it in self.members.values()}):
            idle = label != stem(label) and self.is_real(label) and not self.person(label).named
            if idle and not self.labelled(stem(label)):
                self._rename(label, stem(label))

    def join(self, one: str, other: str) -> str:
        """Make them one person, and return the label: `other`, unless `one` is ME."""
        if one == other:
            raise IllegalMove("that is one player already")
        if self._have_met(one, other):
            raise IllegalMove("they have played against each other, so they are two people")
        if one == ME:
            one, other = other, one
        self._rename(one, other)
        return other

    def may_join(self, one: str, other: str) -> bool:
        if one == ME and self.person(other).named:  # a friend may have the user's own name
            return False
        mine, theirs = ({it.device for it in self.of(x) if not it.gone} for x in (one, other))
        return not (mine & theirs or self._have_met(one, other))

    def _have_met(self, one: str, other: str) -> bool:
        return any(other in game.players for game in self._keeper.games(one, seated=True))

    def _newcomer(self, device: str, person: "Player", name: str) -> str:
        at_home = device in self.homes
        if at_home:
            here = [member.player for member in self.on(device)]
            for label in self.given(name) + [ME] * (person.id == FIRST):
                friend = person.id == FIRST and self.person(label).named and ME in self.given(name)
                if label not in here and not friend:
                    return label
        return self.new(name if self.is_real(name) else person.spoken, at_home)

    def _free(self, name: str) -> str:
        taken, label, number = [self.key(it) for it in self.labels()], name, 1
        while self.key(label) in taken:
            number += 1
            label = "%s (%d)" % (stem(name)[: LONGEST_NAME - 6], number)
        return label

    def _rename(self, old: str, new: str) -> None:
        if old == new:
            return
        self._keeper.rename(old, new)
        self._renamed.append((old, new))
        was, person = self.persons.pop(old, Person()), self.person(new)
        person.named = new != ME and (person.named or was.named and not self.of(new))
        person.wrong |= was.wrong
        person.waiting, waiting = was.waiting, person.waiting
        person.wait(waiting)
        for member in self.of(old):
            member.player = new
        for each in self.persons.values():
            for unfinished in each.waiting:
                unfinished.seats = [new if seat == old else seat for seat in unfinished.seats]

    def meet_all(self, device: str, seen: "Iterable[tuple[Player, int]]") -> None:
        """The first player comes last, since who the others are helps to tell who that is."""
        for person, serial in sorted(seen, key=lambda it: (it[0].id == FIRST, it[0].id)):
            self.meet(device, person, serial)
