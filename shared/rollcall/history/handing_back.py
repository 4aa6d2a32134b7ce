"""Works out what to tell a device, so that it shows each of its players' true figures.

It only ever adds. A figure is lowered only if the history can account for the higher one: by a
repeat, a mistaken date, or a game that has been moved to someone else.

If two PCs each know games that the other lacks, a handheld has the larger count until one imports
the other's backup.

A PC's own saves are told too, as play starts and as each game ends. A Daily with no move gives way
if its date was played elsewhere. The run of wins in Cards is each device's own.
"""

from rollcall import calendar
from rollcall.play.players import Players

from . import told
from .dailies import dates, longest, run_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session

    from .figures import Figures
    from .keeping import Keeper
    from .people import Member
    from .told import Told

_OF_DATES = ("streak", "away", "wrong")
_MOST_DAYS = 366 * (calendar.LAST_YEAR - calendar.FIRST_YEAR + 1)


def _days(last: int, length: int) -> "set[int]":
    return set(range(max(last - length, 0) + 1, min(last, _MOST_DAYS) + 1))


def note_mistakes(keeper: "Keeper", player: str, first: int, last: int) -> None:
    """From a device's figure `wrong`."""
    keeper.people.person(player).wrong |= _days(last, last - first + 1)


def changes(
    keeper: "Keeper",
    member: "Member",
    theirs: "Told",
    today: "calendar.Date",
    most: "Figures | None",
) -> "list[tuple[str, list[int], list[int]]]":
    """For one of a device's players: each figure's name, its new numbers and its present ones.

    `most` is as Keeper.at_most() has it. With None, the history's figures replace the device's.
    """
    note_mistakes(keeper, member.player, *theirs.get("wrong", [0, 0]))
    truth = keeper.figures(member.player)
    wanted = _of_dates(truth, most, theirs, member.device, calendar.day_number(today))
    for name in sorted(set(list(truth.counts) + list(theirs)) - set(_OF_DATES)):
        wanted.append((name, _merged(name, truth, most, theirs)))
    found = [(name, new, theirs.get(name) or [0] * len(new)) for name, new in wanted]
    return [(name, new, old) for name, new, old in found if new != old]


def bring_up_to_date(keeper: "Keeper", session: "Session", today: "calendar.Date") -> None:
    """The same for saves that are at hand, whose players the keeper knows."""

    def tell() -> None:
        theirs, member = dict(told.read(session)), keeper.people.members[device, session.player]
        most = keeper.at_most(member.player)
        for name, numbers, _ in changes(keeper, member, theirs, today, most):
            told.write(session, name, numbers)

    device = session.store.device
    for player in Players(session).players:
        session.as_player(player.id, tell)


def _merged(name: str, truth: "Figures", most: "Figures | None", theirs: "Told") -> "list[int]":
    nothing = [0] * len(truth.counts.get(name) or theirs[name])
    true, old = truth.counts.get(name, nothing), theirs.get(name, nothing)
    bounds = most.counts.get(name, nothing) if most else old
    new = [had if had > bound else right for had, bound, right in zip(old, bounds, true)]
    if len(new) == 3:  # a tally, whose points go with its games
        new[1] = (old if old[0] > bounds[0] else true)[1]
    return new


def _of_dates(
    truth: "Figures", most: "Figures | None", theirs: "Told", device: str, today: int
) -> "list[tuple[str, list[int]]]":
    dailies, old = truth.dailies, theirs.get("streak", [0] * 7)
    kept_up, used = dailies.kept_up, dailies.used
    if most:  # the device may know of days that are not here
        unknown = (_days(*old[2:4]) | _days(*old[5:7])) - most.dailies.kept_up - dailies.wrong
        kept_up = kept_up | unknown
        used = used | unknown | _days(old[1], 1) - most.dailies.used - dailies.wrong
    new = dates(kept_up, used, today)
    if old[1] > new[1] and old[1] in used:  # it is ahead of today, until its player says otherwise
        return []
    if most and old[0] > longest(most.dailies.kept_up):
        new[0] = max(new[0], old[0])
    wanted = [("streak", new)]
    game = dailies.stands.get(new[2])
    if game or not new[2]:
        wanted.append(
            ("away", [game.day, game.total] if game and game.device != device else [0, 0])
        )
    ends = [day for day in dailies.wrong if day >= today and day + 1 not in dailies.wrong]
    if ends:
        wanted.append(("wrong", [min(ends) - run_to(dailies.wrong, min(ends)) + 1, min(ends)]))
    return wanted
