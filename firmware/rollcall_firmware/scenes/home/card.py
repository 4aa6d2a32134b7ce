"""What Home shows of the Daily."""

from rollcall import calendar
from rollcall.play.dates import dailies
from rollcall.play.today import Day
from rollcall.words.standings import daily_state
from rollcall_firmware.widgets import marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.play.session import Session


class DailyCard:
    def __init__(self, session: "Session") -> None:
        today = session.today()
        day = Day(session, today)
        self.invites = bool(day.round or day.unfinished) or not day.used
        self.streak = day.streak
        self.value = daily_state(day) if today or day.round else ""  # to be said
        self.state = daily_state(day, False) if self.value else ""
        date = today
        self.more = today and calendar.spoken(today)  # said so that a wrong clock is noticed
        if day.unfinished:  # which is what the card opens
            date, round = day.unfinished
            self.value, self.more = calendar.spoken(date)[:-5], "Not done"
            self.state = "Round %d" % round
        self.unfinished = bool(day.unfinished)
        self.when = self.week = self.letters = ""
        if date:
            weekday = calendar.weekday_name(calendar.day_number(date))
            self.when = "%s %s" % (weekday, calendar.spoken(date)[:-5])
        if today:
            last = calendar.day_number(today)
            played = dailies(session, last - 6, last, False)
            for each in range(last - 6, last + 1):
                self.week += marks.day_mark(played.get(each), each == last, marks.DOT)
                self.letters += calendar.weekday_name(each)[0]
