"""A result as a few lines to paste to friends. They name no die, hold or line."""

from rollcall import calendar
from rollcall.coach.value_table import POINT
from rollcall.play.sheet_standings import ledger_of

from .link import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.review import Review
    from rollcall.play.session import Session
    from rollcall.sheet.record import Record

_GREEN, _YELLOW, _RED = "\U0001f7e9", "\U0001f7e8", "\U0001f7e5"


def share(
    record: "Record",
    site: str = "",
    review: "Review | None" = None,
    streak: int = 0,
    squares: bool = True,
    repeat: bool = False,
) -> "list[str]":
    """The lines for an ended Daily or Practice game. The last is its link().

    A `review` that is done adds par, the points lost and, if `squares`, a square for each round.
    `streak` is in days up to the game's date: see streak_of(). `repeat` says that the player had
    this Daily already from another device.
    """
    address, total = link(record, site), record.game.total
    if record.given_up:
        return [title(record), "Given up", address]
    remark = "assisted" if record.assisted else "replay" if record.replay else "repeat" * repeat
    lines = [title(record) + (remark and " (%s)" % remark)]
    if review:
        margin = "%+d" % (total - review.par) if total != review.par else "level"
        lines.append("Score %d, par %d (%s)" % (total, review.par, margin))
        if squares:
            lines.append("".join([_square(lost) for lost in review.lost_by_round]))
        lines.append("Lost to choices: %d" % review.lost)
    else:
        lines.append("Score %d" % total)
    if record.date and not remark and streak > 1:
        lines.append("Streak: {:,} days".format(streak))  # noqa: UP032
    return lines + [address]


def title(record: "Record") -> str:
    """Such as "Roll Call Daily, 25 Dec 2026" or "Roll Call Practice 042517, Yatzy rules"."""
    if record.date:
        return "Roll Call Daily, " + calendar.short(record.date)
    rules = record.game.rules
    under = "" if rules.key == "rollcall" else ", %s rules" % rules.title
    return "Roll Call Practice " + record.table.code + under


def streak_of(session: "Session", record: "Record") -> int:
    """For share(). The saves know the streak only as it stands after the latest Daily."""
    ledger = ledger_of(session)
    latest = record.date and calendar.day_number(record.date) == ledger.latest
    return ledger.streak(record.date) if latest else 0


def _square(lost: int) -> str:
    return _GREEN if lost < POINT else _YELLOW if lost < 5 * POINT else _RED
