"""What the verdict's screen hands to its layouts."""

from rollcall import calendar
from rollcall.play.sheet_standings import is_milestone
from rollcall.sheet.table import ROUNDS
from rollcall.words.standings import days, measure, uncounted
from rollcall_firmware.widgets import marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.coach.grading import Graded
    from rollcall.play.session import Verdict
    from rollcall.sheet.record import Record


class VerdictView:
    def __init__(
        self, record: "Record", verdict: "Verdict | None", called: str, number: int
    ) -> None:
        self.record, self.verdict, self.called, self.number = record, verdict, called, number
        date, rules = record.date, record.game.rules
        self.coached = rules.key == "rollcall"
        kind = "Daily" if date else "Practice" if self.coached else rules.title
        self.title = "%s %s" % (kind, calendar.short(date)[:-5] if date else record.table.code)
        self.code = record.table.code and "Code " + record.table.code
        if record.table.seat:
            self.title = "With rivals"
        self.score = str(record.game.total)
        self.streak = verdict.streak if verdict else 0
        self.standing = measure(verdict) if verdict else uncounted(record)[:-1]
        self.headline, self.prize = "Final score", -1
        if verdict and verdict.new_best:
            self.headline, self.prize = "New best!", marks.TROPHY
        elif is_milestone(self.streak):
            self.headline, self.prize = days(self.streak) + "!", marks.FIRE
        self.marks: "tuple[int, ...]" = ()  # of the rounds that the coach has been through
        self.graded: "Graded | None" = None
        self.waiting = "The coach is looking" if self.coached else "No coach for these rules"

    @property
    def judged(self) -> "Graded | None":
        """A game that was given up has its squares, and no grade."""
        return None if self.record.given_up else self.graded

    def squares(self) -> str:
        done = self.graded.marks if self.graded else self.marks
        return "".join([marks.ROUNDS[mark] for mark in done]) + marks.DOT * (ROUNDS - len(done))
