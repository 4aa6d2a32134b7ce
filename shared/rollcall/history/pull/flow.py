"""A pull: the new games are kept, the clock is set, and the figures are handed back."""

from .dump import Dump
from .greeting import resynchronise
from .haul import Haul, game_from, gap_notes
from .link import Fault, NoAnswer, Unknown
from .roster import ask_players
from .telling import hand_back, set_clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.player import Player

    from .greeting import Hello
    from .link import Link, Steps
    from .place import Place

_BEHIND = "its games have been pulled, but its streaks and bests may be behind: %s. Pull again"


def pull(link: "Link", hello: "Hello", place: "Place") -> "Steps[None]":
    """Raises Fault, but only after keeping and reporting what has arrived."""
    haul = yield from _fetch(link, hello, place)
    if haul.fault and not haul.games:
        raise haul.fault
    yield from place.keep(haul)
    have, first = place.serials_held(haul.device, haul.after), min(hello.first, haul.through + 1)
    gaps = gap_notes("The handheld", place.name, have, haul.after, first, haul.through)
    haul.notes = gaps + haul.notes
    if haul.through > hello.pulled:  # only now that they are saved
        try:
            yield from link.request("pulled %d" % haul.through)
        except Fault as fault:
            if not haul.fault:
                haul.notes.append("The handheld may still warn of unpulled games: %s." % fault)
    place.report(haul)
    if haul.fault:
        raise haul.fault
    yield from set_clock(link, place)
    if haul.roster is None:
        raise Fault(_BEHIND % "it did not list its players")
    if haul.roster:
        try:
            yield from hand_back(link, place, haul)
        except Fault as fault:
            raise Fault(_BEHIND % fault)


def _fetch(link: "Link", hello: "Hello", place: "Place") -> "Steps[Haul]":
    # Saves that are restored or copied bring back the `pulled` that they had at the time.
    after = min(place.read_through(hello.device), hello.pulled, hello.last)
    haul, dump = Haul(hello.device, after), Dump(link, hello, place.progress)

    def same_log() -> bool:
        """Whether the game at which the last pull ended is still the one on record."""
        join = dump.entries.get(after)
        return bool(join and place.holds(game_from(hello.device, join)))

    if not after:  # the first player's games don't name them, and the pull may be cut off
        haul.roster = yield from _roster(link, hello)
    try:
        if after > hello.first:
            yield from dump.read(after - 1)
        if not same_log():
            yield from dump.read(0)
        haul.through = max([hello.last] + list(dump.entries))
    except Fault as fault:
        haul.fault = fault
        haul.through = dump.unbroken_through(after if same_log() else 0)
    haul.games = [game_from(hello.device, dump.entries[it]) for it in sorted(dump.entries)]
    if not haul.fault:
        roster = yield from _roster(link, hello)
        haul.roster = haul.roster if roster is None else roster
    return haul


def _roster(link: "Link", hello: "Hello") -> "Steps[list[Player] | None]":
    """The games are kept even without it, since they name their players."""
    try:
        try:
            return (yield from ask_players(link))
        except Unknown:
            return []
        except NoAnswer:
            yield from resynchronise(link, hello)
    except Fault:
        pass
    return None
