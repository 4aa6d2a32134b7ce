"""What an ended game of any kind means for the player's bests and streak."""

from rollcall import calendar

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
        words.append("New best!" if verdict.new_best else "Your best is %d." % verdict.best)
    if verdict and verdict.streak:
        words.append("Streak %d." % verdict.streak)
    return [said for said in words if said]


def daily_state(day: "Day", with_streak: bool = True) -> str:
    """Such as "Waiting", "Round 7" or "254, streak 5"."""
    if day.round and not (day.replay and day.used):
        return "Replay" if day.replay else "Round %d" % day.round
    if not day.used:
        return "Waiting"
    if day.total is None:
        return "Given up" if day.given_up else "Done"
    return str(day.total) + ", streak %d" % day.streak * with_streak


def unfinished_daily(day: "Day") -> str:
    """Tells of another date's game that is in progress, or is ""."""
    if not day.unfinished:
        return ""
    date, round = day.unfinished
    return "The Daily of %s is unfinished, at round %d." % (calendar.spoken(date), round)


def tally(games: int, wins: int) -> str:
    return "Wins %d of %d" % (wins, games)
