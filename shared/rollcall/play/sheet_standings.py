"""A player's counts, bests and streaks in the sheet game, which outlive the games in the log."""

from rollcall import calendar

from .session import Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.sheet.record import Record

    from .session import Session


_MODES = ("daily", "practice")
_FORMAT = "L1"
_NUMBERS = 13


class Tally:
    """The games of one mode that count."""

    def __init__(self, games: int, points: int, best: int) -> None:
        self.games = games
        self.points = points
        self.best = best

    def add(self, total: int) -> bool:
        """Return whether that beat an earlier best."""
        beaten = self.games > 0 and total > self.best
        self.games += 1
        self.points += total
        self.best = max(self.best, total)
        return beaten

    @property
    def average(self) -> int:
        return (2 * self.points + self.games) // (2 * self.games) if self.games else 0


class Ledger:
    def __init__(self, text: str = "") -> None:
        """Read what text() wrote, or start afresh. Other text raises ValueError."""
        words = text.split(" ") if text else [_FORMAT] + ["0"] * _NUMBERS
        if words[0] != _FORMAT or len(words) != _NUMBERS + 1:
            raise ValueError("the bests and streaks are in an unknown format")
        numbers = [int(word) for word in words[1:]]
        self.tallies = {_MODES[0]: Tally(*numbers[0:3]), _MODES[1]: Tally(*numbers[3:6])}
        self.set_dates(numbers[6:])

    def set_dates(self, numbers: "list[int]") -> None:
        self.best_streak = numbers[0]
        # Days are calendar.day_number()s. A run is (its last day, its length).
        self.latest = numbers[1]  # the latest date that has been used up
        self._run = numbers[2], numbers[3]
        # How things stood before the last gap in the dates, which a wrongly set date leaves.
        self._latest_before = numbers[4]
        self._run_before = numbers[5], numbers[6]

    def dates(self) -> "list[int]":
        before = [self._latest_before] + list(self._run_before)
        return [self.best_streak, self.latest] + list(self._run) + before

    def text(self) -> str:
        numbers: "list[int]" = []
        for mode in _MODES:
            tally = self.tallies[mode]
            numbers += [tally.games, tally.points, tally.best]
        return _FORMAT + "".join([" %d" % number for number in numbers + self.dates()])

    def in_streak(self, day: int) -> bool:
        last, length = self._run
        return last - length < day <= last

    def streak(self, today: "calendar.Date | None") -> int:
        """The streak that is still alive today. With no date, the one last played."""
        last, length = self._run
        if self.latest > last:  # a later date was given up
            return 0
        return 0 if today and calendar.day_number(today) > last + 1 else length

    def add(self, record: "Record") -> bool:
        """Take in a game that has ended. Return whether it beat an earlier best."""
        if record.date and not record.replay:
            day = calendar.day_number(record.date)
            if self.in_streak(day):  # by a game elsewhere. Only the history knows which counts
                return False
            self._add_daily(day, record.counts)
        if not record.counts:
            return False
        return self.tallies[record.mode].add(record.game.total)

    def forget_dates_from(self, today: "calendar.Date") -> "tuple[int, int]":
        """Recover from a date that was wrongly set into the future.

        Returns the first and last of the latest days that were played under it.
        """
        day, (last, length) = calendar.day_number(today), self._run
        first = last - length + 1 if day < last >= self.latest - 1 else self.latest
        mistaken = max(first, day + 1), self.latest
        self.latest = min(self._latest_before, day - 1)
        self._run = self._run_before if self._run_before[0] < day else (0, 0)
        return mistaken

    def _add_daily(self, day: int, counts: bool) -> None:
        last, length = self._run
        if day > self.latest + 1:
            self._latest_before, self._run_before = self.latest, self._run
        self.latest = max(self.latest, day)
        if counts and day > last:
            self._run = day, length + 1 if day == last + 1 else 1
        elif counts and day == last - length:  # it was begun before the run came from elsewhere
            self._run = last, length + 1 + self._run_before[1] * (self._run_before[0] == day - 1)
        self.best_streak = max(self.best_streak, self._run[1])


def ledger_of(session: "Session") -> Ledger:
    try:
        return Ledger(session.get("ledger"))
    except ValueError:
        session.put_aside("ledger")
        return Ledger()


def tally_under(session: "Session", rules: str) -> Tally:
    """Of Practice under other rules than Roll Call's, which the ledger has."""
    return Tally(*session.counts(rules, 3))


def has_used(session: "Session", ledger: Ledger, day: int) -> bool:
    """Whether the figures show a first attempt at this day's Daily, here or elsewhere."""
    first, last = session.counts("wrong", 2)
    return day == ledger.latest or ledger.in_streak(day) or first <= day <= last


def add(session: "Session", record: "Record", changes: "dict[str, str]") -> "Verdict | None":
    """For ending.close(), which commits the changes."""
    rules, streak = record.game.rules.key, 0
    if rules == "rollcall":
        ledger = ledger_of(session)
        new_best, tally = ledger.add(record), ledger.tallies[record.mode]
        streak = ledger.streak(record.date) if record.date else 0
        changes[session.key("ledger")] = ledger.text()
    elif record.counts:
        tally = tally_under(session, rules)
        new_best = tally.add(record.game.total)
        changes[session.key(rules)] = "%d %d %d" % (tally.games, tally.points, tally.best)
    return verdict_from(tally, new_best, streak) if record.counts else None


def verdict_from(tally: Tally, new_best: bool, streak: int) -> Verdict:
    """One game has no average worth telling."""
    return Verdict(tally.best, new_best, streak, tally.average * (tally.games > 1))


def verdict_now(session: "Session", record: "Record") -> "Verdict | None":
    """Of a game that ended before now, if it counts and is the player's own.

    The saves know the streak only as it stands after the latest Daily.
    """
    if not (record.counts and session.store.has_record(session.signed(record.text()))):
        return None
    ledger, rules = ledger_of(session), record.game.rules.key
    tally = ledger.tallies[record.mode] if rules == "rollcall" else tally_under(session, rules)
    latest = record.date and calendar.day_number(record.date) == ledger.latest
    return verdict_from(tally, False, ledger.streak(record.date) if latest else 0)


def is_milestone(streak: int) -> bool:
    return streak in (3, 7, 14, 30, 50) or streak > 0 and not (streak % 100 and streak % 365)
