"""Entering a date or a number, a field at a time."""

from rollcall import calendar
from rollcall_firmware.kernel.keymap import BACK, CHOOSE, DIAL, NEXT, OTHER, PREVIOUS
from rollcall_firmware.kernel.screen import UNLABELLED, Screen

from . import compact, roomy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rollcall_firmware.kernel.app import App
    from rollcall_firmware.ui import Layout


class Fields(Screen):
    """A subclass gives a title, a prompt, fields(), adjust() and accept()."""

    controls = DIAL
    taps = ("Back", "Down", "Move", "Up", "OK")
    longs = UNLABELLED
    title = ""
    prompt = ""
    index = 0

    def fields(self) -> "list[str]":
        raise NotImplementedError

    def adjust(self, step: int) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        raise NotImplementedError

    def act(self, action: int) -> None:
        if action == BACK:
            self.app.close()
        elif action == CHOOSE:
            self.accept()
        elif action in (PREVIOUS, OTHER, NEXT):
            if action == OTHER:
                self.index = (self.index + self.app.direction) % len(self.fields())
            else:
                self.adjust(1 if action == NEXT else -1)
            self.app.say(self.field())

    def field(self) -> str:
        raise NotImplementedError

    def draw(self, layout: "Layout") -> None:
        draw = roomy.fields if layout.roomy else compact.fields
        draw(layout, self.title, self.prompt, self.fields(), self.index)


class DateFields(Fields):
    title = "Date"
    prompt = "Is this today's date?\nCorrect it if not."

    def __init__(self, app: "App", then: "Callable[[calendar.Date], None]") -> None:
        super().__init__(app)
        known = app.session.setting("date")
        last_known = calendar.from_day_number(known) if known else app.board.installed
        self._date = app.session.today() or last_known or (2026, 1, 1)
        self._then = then

    def fields(self) -> "list[str]":
        year, month, day = self._date
        return ["%02d" % day, calendar.month_name(month)[:3], str(year)]

    def adjust(self, step: int) -> None:
        year, month, day = self._date
        if self.index == 0:  # a day carries into the month, since tomorrow is the usual answer
            year, month, day = calendar.from_day_number(calendar.day_number(self._date) + step)
        elif self.index == 1:
            month = (month - 1 + step) % 12 + 1
        else:
            year += step
        if calendar.FIRST_YEAR <= year <= calendar.LAST_YEAR:
            self._date = year, month, min(day, calendar.days_in_month(year, month))

    def accept(self) -> None:
        self._then(self._date)

    def field(self) -> str:
        return "%s. %s." % (("Day", "Month", "Year")[self.index], calendar.spoken(self._date))

    def describe(self) -> str:
        return "Is today %s?" % calendar.spoken(self._date)
