"""Calendar dates as (year, month, day). No time zone is involved: a date is the player's own."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Date = tuple[int, int, int]

# The years that a handheld can be set to. They are also all that a DS3231 counts correctly.
FIRST_YEAR = 2000
LAST_YEAR = 2099

_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_DAYS_BEFORE_2000 = 730_425  # as day_number() counts them, from 1 March of the year 0


def days_in_month(year: int, month: int) -> int:
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 28
    return 30 if month in (4, 6, 9, 11) else 31


def check(year: int, month: int, day: int) -> "Date":
    """Return the date, or raise ValueError if the calendar has no such day."""
    whole = isinstance(year, int) and isinstance(month, int) and isinstance(day, int)
    if whole and 1 <= year <= 9999 and 1 <= month <= 12 and 1 <= day <= days_in_month(year, month):
        return year, month, day
    raise ValueError("there is no such date as year %r, month %r, day %r" % (year, month, day))


def day_number(date: "Date") -> int:
    """Count days so that 1 January 2000 is day 1, which leaves 0 to mean "no date"."""
    year, month, day = date
    if month < 3:  # a year that begins in March has its leap day last
        year -= 1
        month += 12
    days = year * 365 + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5
    return days + day - _DAYS_BEFORE_2000


def from_day_number(number: int) -> "Date":
    year = FIRST_YEAR + (number - 1) // 366
    while day_number((year + 1, 1, 1)) <= number:
        year += 1
    day = number - day_number((year, 1, 1)) + 1
    month = 1
    while day > days_in_month(year, month):
        day -= days_in_month(year, month)
        month += 1
    return year, month, day


def weekday(number: int) -> int:
    """Of a day_number(), from 0 for Monday."""
    return (number + 4) % 7


def weekday_name(number: int) -> str:
    return _WEEKDAYS.split()[weekday(number)]


def parse(text: str) -> "Date":
    """Read YYYY-MM-DD, in the years that a handheld can be set to."""
    parts = text.split("-")
    if len(parts) != 3 or len(parts[0]) != 4 or not all(is_number(part) for part in parts):
        raise ValueError("a date is written year-month-day, like 2026-12-25")
    date = check(int(parts[0]), int(parts[1]), int(parts[2]))
    if not FIRST_YEAR <= date[0] <= LAST_YEAR:
        raise ValueError("the year must be from %d to %d" % (FIRST_YEAR, LAST_YEAR))
    return date


def is_number(text: str) -> bool:
    """One to nine ASCII digits. isdigit() and int() admit more, and differ between interpreters."""
    return 0 < len(text) < 10 and not text.strip("0123456789")


def iso(date: "Date") -> str:
    return "%04d-%02d-%02d" % date


def month_name(month: int) -> str:
    return _MONTHS.split()[month - 1]


def short(date: "Date") -> str:
    return "%d %s %d" % (date[2], month_name(date[1])[:3], date[0])


def spoken(date: "Date") -> str:
    return "%d %s %d" % (date[2], month_name(date[1]), date[0])
