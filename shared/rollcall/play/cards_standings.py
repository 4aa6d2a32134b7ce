"""What ended games of Cards and Table leave behind: each mode's tally, and its bests.

The bests are text: three characters for each set of options, the oldest win first.
"""

from rollcall.cards.options import DIGITS

from .players import add_wins
from .session import Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.cards.record import Record

    from .session import Session


MOST_SETS = 64  # a win with one more set of options forgets the set that was won longest ago


def read_bests(text: str) -> "list[tuple[int, int]]":
    """Each Options.number and its best total. Anything else in the text is passed over."""
    bests = []
    for at in range(0, len(text) - 2, 3):
        high, low, total = [DIGITS.find(digit) for digit in text[at : at + 3]]
        if min(high, low, total - 1) >= 0:
            bests.append((high * len(DIGITS) + low, total))
    return bests


def best_with(text: str, number: int) -> int:
    return max([0] + [total for other, total in read_bests(text) if other == number])


def with_win(text: str, number: int, total: int, even_if_lower: bool = False) -> str:
    bests = [pair for pair in read_bests(text) if pair[0] != number]
    bests.append((number, total if even_if_lower else max(total, best_with(text, number))))
    base = len(DIGITS)
    return "".join(
        [DIGITS[n // base] + DIGITS[n % base] + DIGITS[t] for n, t in bests[-MOST_SETS:]]
    )


def bests_of(session: "Session", mode: str) -> str:
    """As read_bests() takes them."""
    return session.get(mode + ".best")


def tally_of(session: "Session", mode: str) -> "list[int]":
    """Games, wins, and wins since the last loss."""
    return session.counts(mode + ".won", 3)


def add(session: "Session", record: "Record", changes: "dict[str, str]") -> "Verdict | None":
    """For ending.close(), which commits the changes. A game that has seats gives only wins."""
    mode, total, options = record.mode, record.game.total, record.options
    if session.get(mode + ".who"):
        add_wins(session, mode, options.players, record.game.winners(), changes)
        return None
    games, wins, streak = tally_of(session, mode)
    wins, streak = (wins + 1, streak + 1) if total else (wins, 0)
    changes[session.key(mode + ".won")] = "%d %d %d" % (games + 1, wins, streak)
    text = bests_of(session, mode)
    if total:
        changes[session.key(mode + ".best")] = with_win(text, options.number, total)
    before = best_with(text, options.number)
    told = streak > 1 and options.players == 1
    return Verdict(max(before, total), total > before, streak if told else 0)
