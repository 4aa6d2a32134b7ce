"""A result as a few lines to paste to friends. They name no die, hold or line."""

from rollcall import calendar
from rollcall.coach.grading import graded
from rollcall.words import verdict as judging

from .link import link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.review import Review
    from rollcall.play.session import Verdict
    from rollcall.sheet.record import Record

_SQUARES = ("\U0001f7e9", "\U0001f7e8", "\U0001f7e5")  # green, yellow and red, by a round's mark


def share(
    record: "Record",
    site: str = "",
    review: "Review | None" = None,
    verdict: "Verdict | None" = None,
    squares: bool = True,
    repeat: bool = False,
) -> "list[str]":
    """The lines for an ended Daily or Practice game. The last is its link().

    A `review` that is done adds the grade, the luck and, if `squares`, a square for each round.
    `repeat` says that the player had this Daily already from another device.
    """
    address, total = link(record, site), record.game.total
    if record.given_up:
        return [title(record), "Given up", address]
    remark = "assisted" if record.assisted else "replay" if record.replay else "repeat" * repeat
    lines = [title(record) + (remark and " (%s)" % remark), "Score %d" % total]
    verdict = None if remark else verdict
    if verdict and verdict.average:
        lines[1] += ", my best" if total == verdict.best else ", my average %d" % verdict.average
    if review:
        found = graded(review)
        if squares:
            lines.append("".join([_SQUARES[mark] for mark in found.marks]))
        lines.append(judging.in_brief(found, False))
    if verdict and verdict.streak > 1:
        lines.append("Streak: {:,} days".format(verdict.streak))  # noqa: UP032
    return lines + [address]


def title(record: "Record") -> str:
    """Such as "Roll Call Daily, 25 Dec 2026" or "Roll Call Practice 042517, Yatzy rules"."""
    if record.date:
        return "Roll Call Daily, " + calendar.short(record.date)
    rules = record.game.rules
    under = "" if rules.key == "rollcall" else ", %s rules" % rules.title
    return "Roll Call Practice " + record.table.code + under
