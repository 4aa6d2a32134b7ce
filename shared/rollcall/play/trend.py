"""What a player's choices cost in each of their latest Dailies.

A review takes a board over a second, so the costs are remembered. They can always be worked out
again: what can't be read is ignored, and they never take room that games need.
"""

from binascii import crc32

from rollcall.coach.review import Review
from rollcall.sheet.parsing import parse
from rollcall.store.layout import MAX_VALUES

from .dates import logged
from .sheet_standings import ledger_of
from .today import flags_of, own_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rollcall.coach.coach import Coach

    from .session import Session

GAMES = 10  # the most that are shown
_DAYS = 60  # how far before the latest Daily to look for them
_KEY, _FORMAT = "costs", "C1"  # then a word for each game: part of its record's CRC, and its cost


def _tag(record: str) -> str:
    return "%06x" % (crc32(record.encode()) & 0xFFFFFF)


class Trend:
    def __init__(self, session: "Session") -> None:
        self._session = session
        latest, games = ledger_of(session).latest, []
        for game in logged(session, latest - _DAYS, latest) if latest else ():
            if not flags_of(game):
                games.append((game.day, own_record(game)))
                games = sorted(games)[-GAMES:]
        self._records = [record for _, record in games]
        words = session.get(_KEY).split()
        known = {word[:6]: word[6:] for word in words[1:] if words[0] == _FORMAT}
        costs = [known.get(_tag(record), "") for record in self._records]
        # The oldest first, and None until work() has come to it.
        self.costs = [int(cost) if cost.isdigit() else None for cost in costs]

    def work(self, coach: "Coach") -> "Iterator[None]":
        """Find those that are missing, the latest first. Raises BadValueTable."""
        for at in range(len(self.costs) - 1, -1, -1):
            if self.costs[at] is None:
                try:
                    review = Review(parse(self._records[at]))
                except ValueError:  # it is damaged, or from a newer release
                    del self.costs[at], self._records[at]
                    continue
                for _ in review.work(coach, False):
                    yield
                self.costs[at] = review.lost
                yield

    def remember(self) -> None:
        pairs = zip(self._records, self.costs)
        words = [_tag(record) + str(cost) for record, cost in pairs if cost is not None]
        if words and self._session.store.size() < MAX_VALUES // 2:
            self._session.commit({_KEY: " ".join([_FORMAT] + words)})
