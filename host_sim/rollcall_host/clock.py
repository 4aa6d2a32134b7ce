"""The PC's local time, which is believed only in the years that a handheld knows."""

from datetime import date, datetime, timedelta

from rollcall.calendar import FIRST_YEAR, LAST_YEAR

from .errors import UserError

NO_DATE = "this computer's date is not believable; start again with --date"


def known_today() -> date | None:
    now = date.today()
    return now if FIRST_YEAR <= now.year <= LAST_YEAR else None


def today() -> date:
    if now := known_today():
        return now
    raise UserError(
        f"the PC's clock says {date.today()}, and Roll Call knows only the years {FIRST_YEAR} to"
        f" {LAST_YEAR}. Set the clock, and try again"
    )


class HostClock:
    """A handheld's clock. Setting it never touches the PC's own."""

    def __init__(self, date: tuple[int, int, int] | None = None) -> None:
        self._date = date  # if given, it is this date all day and all night
        self._offset = timedelta()

    def now(self) -> tuple[tuple[int, int, int], tuple[int, int, int]] | None:
        now = datetime.now() + self._offset
        date = self._date or (now.year, now.month, now.day)
        trusted = FIRST_YEAR <= date[0] <= LAST_YEAR
        return (date, (now.hour, now.minute, now.second)) if trusted else None

    def set(self, date: tuple[int, int, int], time: tuple[int, int, int]) -> None:
        self._date = None
        self._offset = datetime(*date, *time) - datetime.now()
