"""A player's figures as a device's saves hold them, and the lines that carry them over a port.

Each is a name and a few numbers. docs/developing/protocol.md lists them.
"""

from binascii import crc32

from rollcall import calendar
from rollcall.cards.options import HIGHEST, SETS
from rollcall.errors import ProtocolError
from rollcall.play import lapses
from rollcall.play.cards_standings import (
    MOST_SETS,
    best_with,
    bests_of,
    read_bests,
    tally_of,
    with_win,
)
from rollcall.play.sheet_standings import Tally, ledger_of
from rollcall.store.layout import MAX_VALUES
from rollcall.together.rivals import LADDER, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.play.session import Session

    Told = dict[str, list[int]]
    Figures = Iterator[tuple[str, list[int]]]

# The figures that have a key of their own, and how many numbers each has.
_KEYS = {"joker": 3, "yatzy": 3, "wins": 2, "away": 2, "wrong": 2, LADDER: 2 * len(LEVELS)}
_CARDS = ("cards", "table")


def read(session: "Session") -> "Figures":
    """Of the session's player, as they are now."""
    ledger = ledger_of(session)
    told = {key: session.counts(key, size) for key, size in _KEYS.items()}
    told["streak"] = ledger.dates()
    for mode, tally in ledger.tallies.items():
        told[mode] = [tally.games, tally.points, tally.best]
    for mode in _CARDS:
        told[mode] = tally_of(session, mode)[:2]
    return _with_bests(told, [bests_of(session, mode) for mode in _CARDS])


def _with_bests(told: "Told", bests: "list[str]") -> "Figures":
    """A best of Cards is named after its mode and its options' number. There can be 128."""
    yield from told.items()
    for mode, text in zip(_CARDS, bests):
        for options, best in read_bests(text):
            yield "%s.%d" % (mode, options), [best]


def write(session: "Session", name: str, numbers: "list[int]") -> None:
    """In one commit. `name` and the count of numbers must be as read() gives them."""
    mode, _, options = name.partition(".")
    text = " ".join(map(str, numbers))
    if options:
        bests = bests_of(session, mode)
        # A new set neither pushes an older one out, nor takes room that games in progress need.
        room = len(bests) < 3 * MOST_SETS and session.store.size() < MAX_VALUES // 2
        if room or best_with(bests, int(options)):
            session.commit({mode + ".best": with_win(bests, int(options), numbers[0], True)})
    elif name in _CARDS:
        session.commit({name + ".won": "%s %d" % (text, tally_of(session, name)[2])})
    elif name in _KEYS:
        session.commit({name: text * any(numbers)})
    else:
        ledger = ledger_of(session)
        if name == "streak":
            ledger.set_dates(numbers)
        else:
            ledger.tallies[name] = Tally(*numbers)
        changes = {"ledger": ledger.text()}
        begun = session.unsaved.get("daily") or session.get("daily")
        used = "%04d%02d%02d" % calendar.from_day_number(ledger.latest or 1)
        if lapses(begun) and begun[11] == "-" and begun[3:11] <= used:  # it has no move to lose
            session.catch_up()
            changes["daily"] = ""
        session.commit(changes)


def line(
    last: int, id: int, name: str, numbers: "list[int]", was: "list[int] | None" = None
) -> str:
    """Its checksum also covers the log's `last` serial and, in a request, what the figure `was`."""
    body = "figure %d %s %s" % (id, name, " ".join(map(str, numbers)))
    return "%s %08x" % (body, crc32(" ".join(map(str, [body, last] + (was or []))).encode()))


def parts(words: "list[str]") -> "tuple[int, str, list[int]]":
    """The id, name and numbers in a line's words, unchecked. Raises ProtocolError."""
    if len(words) < 5 or not all(map(calendar.is_number, words[1:2] + words[3:-1])):
        raise ProtocolError("the form is: figure ID NAME NUMBERS CHECKSUM")
    return int(words[1]), words[2], [int(word) for word in words[3:-1]]


def take(session: "Session", words: "list[str]") -> None:
    """Carry out a request that line() wrote, for the session's player. Raises ProtocolError."""
    id, name, numbers = parts(words)
    mode, _, options = name.partition(".")
    was = [number for each, its in read(session) if each == name for number in its]
    if not was and mode in _CARDS and calendar.is_number(options):
        was = [0] * (int(options) < SETS and numbers[0] <= HIGHEST)
    if len(was) != len(numbers):
        raise ProtocolError("there is no such figure")
    if line(session.store.last, id, name, numbers, was).split() != words:
        raise ProtocolError("the checksum is wrong, or the figure has changed")
    write(session, name, numbers)
