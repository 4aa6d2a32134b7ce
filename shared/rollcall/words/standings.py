"""What an ended game of any kind means for the player's bests and streak."""

from rollcall import calendar
from rollcall.play.dates import ELSEWHERE, GIVEN_UP, REPLAYED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play import AnyRecord
    from rollcall.play.session import Verdict
    from rollcall.play.today import Day


def uncounted(record: "AnyRecord") -> str:
    """Why a game stays out of bests, averages and streaks, or "" if it does not."""
    reason = "Given up" if record.given_up else "Assisted" if record.assisted else "Replay"
    counted = not (record.given_up or record.assisted or record.replay)
    return "" if counted else reason + ", so not counted."


def standing(record: "AnyRecord", verdict: "Verdict | None") -> "list[str]":
    """Up to two sentences. A game from the log has no verdict."""
    words = [uncounted(record)]
    if verdict and verdict.best:
        words.append("New best!" if verdict.new_best else measure(verdict) + ".")
    if verdict and verdict.streak:
        words.append("Streak %d." % verdict.streak)
    return [said for said in words if said]


def measure(verdict: "Verdict") -> str:
    """What to set a score against."""
    if verdict.average:
        return "Your average is %d" % verdict.average
    return "Your best is %d" % verdict.best


def days(streak: int) -> str:
    return "%d day%s" % (streak, "s" * (streak != 1))


def daily_state(day: "Day", with_streak: bool = True) -> str:
    """Such as "Waiting", "Round 7" or "254, streak 5"."""
    if day.round and not (day.replay and day.used):
        return "Replay" if day.replay else "Round %d" % day.round
    if not day.used:
        return "Waiting"
    if day.total is None:
        return "Given up" if day.given_up else "Done"
    return str(day.total) + ", streak %d" % day.streak * with_streak


def date_state(total: "int | None", round: int) -> str:
    """Of a date in the calendar: what dailies() and round_at() in play/dates.py have for it."""
    if total is None or total == REPLAYED:
        return "Round %d" % round if round else "Replay done" if total else "Not played"
    played = "Given up" if total == GIVEN_UP else "Played" if total == ELSEWHERE else str(total)
    return played + ", replay round %d" % round * bool(round)


def unfinished_daily(day: "Day") -> str:
    """Tells of another date's game that is in progress, or is ""."""
    if not day.unfinished:
        return ""
    date, round = day.unfinished
    return "The Daily of %s is unfinished, at round %d." % (calendar.spoken(date), round)


def tally(games: int, wins: int) -> str:
    return "Wins %d of %d" % (wins, games)
