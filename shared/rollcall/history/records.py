"""What the record of an ended game shows, wherever it has come from."""

from binascii import crc32

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play import MODES
from rollcall.play.player import GUEST, Player
from rollcall.play.players_logged import SIGNED, unsign
from rollcall.play.session import FIRST
from rollcall.together.rivals import rivals_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Results = tuple[tuple[int, bool], ...]

# A game's standing. Only a counted game is in bests, averages, streaks and rankings.
COUNTED = "counted"
ASSISTED = "assisted"
REPLAY = "replay"
GIVEN_UP = "given up"
REPEAT = "repeat"  # a first attempt at a Daily for which another one stands
SET_ASIDE = "set aside"

LINKED = 0  # the serial of a game that came as a link. Those of a log begin at 1
_CAPITALS, _DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"


class NewerRecord(BadRecord):
    """Nothing is known to be wrong: a later release may read it."""


def standing(assisted: bool, given_up: bool, replay: bool) -> str:
    # A replay comes first: given up or not, it does not use up its date.
    return REPLAY if replay else GIVEN_UP if given_up else ASSISTED if assisted else COUNTED


def bare(logged: str) -> str:
    """A sound game's own record, without the players that it may be signed with."""
    return logged.split(":")[2] if logged.startswith(SIGNED) else logged


def device_for(record: str) -> str:
    """A link names no device, so this stands in for one. It is the same wherever it is kept."""
    return "%012x" % crc32(record.encode())


def people_in(record: str, seats: int = 1) -> "list[Player]":
    """A game that is not signed is the first player's, with guests in any other seats."""
    guests = [Player(GUEST, "", number) for number in range(2, seats + 1)]
    return unsign(record)[0] or [Player(FIRST, "")] + guests


def fit(people: "list[Player]", seats: int) -> bool:
    """Whether there is one for each seat, nobody twice, and not only guests."""
    ids = [person.id for person in people if person.id != GUEST]
    return len(people) == seats and 0 < len(ids) == len(set(ids))


def replayed(logged: str) -> "tuple[Any, Results]":
    """An ended game of any kind and, if it has seats, each one's total and whether it won.

    Raises BadRecord, or NewerRecord.
    """
    people, text = unsign(logged)
    kind = _kind(text)
    # Modes of one game share a reader. The first game's explains a text that is of no kind.
    readers = [mode for mode in MODES if not kind or kind in [mark[:-1] for mark in mode.marks]]
    if not readers:
        raise NewerRecord("a record of kind %s needs a newer rollcall" % kind[:8])
    record = readers[0].parse(text)
    if not record.ended:
        raise BadRecord("the record stops before the game ends")
    if record.date and not calendar.FIRST_YEAR <= record.date[0] <= calendar.LAST_YEAR:
        raise BadRecord("no handheld can play a Daily in the year %d" % record.date[0])
    seated = _RESULTS.get(readers[0].game)
    results = seated(record, bool(people)) if seated else ()
    if people and not fit(people, len(results) or 1):
        raise BadRecord("the record's players don't match the game's seats")
    if people and any(it.id != GUEST for it in people[len(people) - len(rivals_in(text)) :]):
        raise BadRecord("the record gives a rival's seat to a player")
    return record, results


def _kind(text: str) -> str:
    """How every record begins: its game's letters, then its format's digits."""
    after_letters = text.lstrip(_CAPITALS)
    rest = after_letters.lstrip(_DIGITS)
    return text[: len(text) - len(rest)] if text != after_letters != rest else ""


def _together(record: "Any", signed: bool) -> "Results":
    winners = record.winners() if len(record.games) > 1 else []  # a game alone is no win
    return tuple([(game.total, seat in winners) for seat, game in enumerate(record.games)])


def _cards(record: "Any", signed: bool) -> "Results":
    """A game of several that names nobody is its owner's, as any other."""
    if not signed or record.options.players == 1:
        return ()
    cards, winners = record.options.cards, record.game.winners()
    totals = [sum(row) if len(row) == cards and all(row) else 0 for row in record.game.scores]
    return tuple([(total, seat in winners) for seat, total in enumerate(totals)])


_RESULTS = {"together": _together, "cards": _cards}
