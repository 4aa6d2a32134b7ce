"""Tells a handheld the time, and what its players have played elsewhere."""

from rollcall import calendar
from rollcall.protocol import ProtocolError

from .. import handing_back, told
from .accounting import at_most
from .link import Fault, Refused, Unknown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..keeping import Keeper
    from .haul import Haul
    from .link import Link, Steps
    from .place import Place

_TRIES = 3
_TOO_OLD = "To have it show games played elsewhere too, update it with `rollcall install`."


def set_clock(link: "Link", place: "Place") -> "Steps[None]":
    try:
        for _ in range(_TRIES):
            date, (hour, minute, second) = place.now()
            wanted = "%s %02d:%02d" % (calendar.iso(date), hour, minute)
            answer = yield from link.request("date %s:%02d" % (wanted, second))
            # The request has no checksum, but the handheld says what it took it for.
            shown = ([line[5:] for line in answer if line.startswith("date ")] + [wanted])[0]
            if shown.startswith(wanted):
                place.say("Set its clock to %s." % wanted)
                return
        place.warn("The handheld's clock may be wrong: it says %s. Pull again." % shown)
    except Fault as fault:
        place.warn("The handheld's clock was not set: %s." % fault)


def hand_back(link: "Link", place: "Place", haul: "Haul") -> "Steps[None]":
    """Call once the whole log is kept."""
    try:
        today = place.now()[0]
    except Fault:  # which set_clock() has told of
        return
    changed: "list[str]" = []
    for _ in range(_TRIES):
        try:
            try:
                answer = yield from link.request("figures")
            except Unknown:
                place.say(_TOO_OLD)
                return
            for player, request in _requests(place, haul, _read(answer, haul.through), today):
                yield from link.request(request)
                changed += [player] * (player not in changed)
        except (Refused, ProtocolError):
            continue
        if changed:
            players = ", ".join(map(place.called, changed))
            place.say("Brought its streaks and bests up to date for %s." % players)
        return
    raise Fault("a game has just ended there, or the line is noisy")


def _read(answer: "list[str]", last: int) -> "dict[int, told.Told]":
    found: "dict[int, told.Told]" = {}
    for line in answer:
        id, name, numbers = told.parts(line.split())
        if told.line(last, id, name, numbers) != line:
            raise ProtocolError("the line's checksum is wrong")
        found.setdefault(id, {})[name] = numbers
    return found


def _requests(
    place: "Place", haul: "Haul", theirs: "dict[int, told.Told]", today: "calendar.Date"
) -> "list[tuple[str, str]]":
    """Each with its player. Working them out also notes the dates that were marked as wrong."""

    def work_out(keeper: "Keeper") -> "list[tuple[str, str]]":
        return [
            (it.player, told.line(haul.through, it.id, *change))
            for it in keeper.people.on(haul.device)
            for change in handing_back.changes(
                keeper, it, theirs.get(it.id, {}), today, at_most(keeper, it.player)
            )
        ]

    return place.change(work_out)
