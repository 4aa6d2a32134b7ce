"""People as plain data, which the archive, a browser's saves and a backup all hold as JSON."""

from rollcall import calendar

from .people import ME, Member, Person, Unfinished
from .text import is_plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .people import People


def is_device(text: str) -> bool:
    return 0 < len(text) <= 64 and not text.strip("0123456789abcdef")


def plain(people: "People", listed: "Sequence[str]" = ()) -> "dict[str, Any]":
    """A person of whom nothing is known but their games is left out, unless `listed`."""
    players, known = [], list(people.persons) + [it.player for it in people.members.values()]
    for label in sorted(set(known + list(listed))):
        person = people.person(label)
        told = {
            "named": person.named,
            "devices": [[it.device, it.id, it.name, it.serial, it.gone] for it in people.of(label)],
            "wrong": [calendar.iso(calendar.from_day_number(day)) for day in sorted(person.wrong)],
            "unfinished": [[it.key, it.value, it.seats] for it in person.waiting],
        }
        if any(told.values()) or label in listed:
            players.append(dict(told, player=label))
    return {"homes": sorted(people.homes), "players": players}


def label_in(people: "People", text: "Any") -> str:
    """A label from a file, made harmless. Raises ValueError."""
    label = people.clean(_checked(text, str))
    if not label:
        raise ValueError("a player has no name")
    return ME if people.key(label) == ME else label


def load(people: "People", told: "Any") -> None:
    """Take what plain() gave. Raises ValueError."""
    try:
        people.homes = {_checked(device, str) for device in told["homes"]}
        for each in told["players"]:
            label = label_in(people, each["player"])
            person = people.persons[label] = Person()
            person.named = _checked(each["named"], bool) and label != ME
            days = [calendar.parse(_checked(date, str)) for date in each["wrong"]]
            person.wrong = {calendar.day_number(day) for day in days}
            for device, id, name, serial, gone in each["devices"]:
                member = Member(device, _checked(id, int), label, "", _checked(serial, int))
                member.name, member.gone = people.clean(_checked(name, str)), _checked(gone, bool)
                if not is_device(_checked(device, str)):
                    raise ValueError("a device is not well formed")
                people.members[device, id] = member
            for key, value, seats in each["unfinished"]:
                if not is_plain(_checked(key, str) + _checked(value, str)):
                    raise ValueError("an unfinished game is not well formed")
                labels = [label_in(people, seat) if seat else "" for seat in seats]
                person.waiting.append(Unfinished(key, value, labels))
    except (LookupError, TypeError):
        raise ValueError("a part is missing, or of the wrong kind")


def _checked(value: "Any", kind: type) -> "Any":
    if type(value) is not kind:
        raise TypeError
    return value
