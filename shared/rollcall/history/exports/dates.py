"""Reads the dates of one file, as spreadsheets spell them, without guessing.

A date may be numbers in any order, have an English month's name, or count days from 1900 or, if a
Daily shows it, from 1904. With dots, the month is never first. A two-digit year must give a date
from 2026 to tomorrow. If the file gives any Daily another date than its record's, that row is
refused, and so is every dated game that is not a Daily.

Days are calendar.day_number()s.
"""

from rollcall import calendar
from rollcall.calendar import FIRST_YEAR, LAST_YEAR

from ..text import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Readings = dict[str, int]  # by the order of the date's parts, or by "" if that is plain

_DIGITS = "0123456789"
_NO_DATE = ("", "-", "n/a", "na", "#n/a", "null", "none", "nan", "nat")
_FIRST_RELEASE = calendar.day_number((2026, 1, 1))
_LAST_DAY = calendar.day_number((LAST_YEAR, 12, 31))
# From when spreadsheets count days. Excel can be set to the second, as it once was on a Mac.
_EPOCHS = (("1900", (1899, 12, 30)), ("1904", (1904, 1, 1)))
_MONTHS = [calendar.month_name(month).lower() for month in range(1, 13)]
_ADVICE = "Write the dates as year-month-day, like 2026-12-25"


def _iso(day: int) -> str:
    return calendar.iso(calendar.from_day_number(day))


class DateReader:
    """01/02/26 is read in the order that the file's other dates prove."""

    def __init__(self, cells: "Iterable[tuple[str, int]]", today: int) -> None:
        """Each cell comes with the day that it must be, if its record gives that away, or 0."""
        self._today = today
        self._readings: "dict[str, Readings]" = {}
        self._read: "dict[str, int]" = {}
        self._proven: "set[str]" = set()
        self._wrong: "list[tuple[int, str]]" = []  # a Daily's day, and a cell that says another
        for text, truth in set(cells):
            readings = self._readings[text] = self._readings.get(text) or _readings(text)
            if truth and readings and truth not in readings.values():
                self._wrong.append((truth, text))
            orders = [it for it in readings if readings[it] == truth] or self._live(readings)
            if len(orders) == 1 and orders[0]:
                self._proven.add(orders[0])

    def check(self, text: str, truth: int) -> None:
        """Raise ValueError if the cell plainly says another date."""
        readings = self._readings[text]
        if readings and truth not in readings.values():
            told = quote(text), _iso(truth)
            raise ValueError("the date is %s, but the record is the Daily of %s" % told)

    def read(self, text: str) -> int:
        """0 for no date. Raises ValueError."""
        if text not in self._read:
            self._read[text] = 0 if text.lower() in _NO_DATE else self._day(text)
        return self._read[text]

    def _day(self, text: str) -> int:
        readings = self._readings[text]
        if not readings:
            years = FIRST_YEAR, LAST_YEAR
            raise ValueError(
                "%s is not a date from %d to %d. %s" % ((quote(text),) + years + (_ADVICE,))
            )
        if self._wrong:
            truth, cell = min(self._wrong)
            raise ValueError(
                "the file's dates can't be trusted: it gives %s for the Daily of %s. Correct the"
                " dates, or import the file as it was exported" % (quote(cell), _iso(truth))
            )
        orders = [order for order in readings if order in self._proven] or self._live(readings)
        if not self._proven and "." in text[:3] and "dmy" in orders:  # dots never follow a month
            orders = [order for order in orders if order != "mdy"]
        days = sorted({readings[order] for order in orders})
        if len(days) > 1:
            either = " or ".join(map(_iso, days))
            raise ValueError("the date %s could be %s. %s" % (quote(text), either, _ADVICE))
        return days[0]

    def _live(self, readings: "Readings") -> "list[str]":
        """The orders whose year a game can have been played in, or failing those, all."""
        year = {order: calendar.from_day_number(day)[0] for order, day in readings.items()}
        years = {year[it] for it in year if _FIRST_RELEASE <= readings[it] <= self._today + 1}
        if "1900" in year:  # the other is rare, so it can only cast doubt
            return list(year) if years and year["1900"] not in years else ["1900"]
        return [order for order in year if year[order] in years or not years]


def _without_time(text: str) -> str:
    before, colon, after = text.partition(":")
    if not colon:
        return text
    year = after.split()[-1:]  # which some spellings put last
    return " ".join(
        [before.rstrip(_DIGITS)] + [it for it in year if len(it) == 4 and it[:2] == "20"]
    )


def _readings(text: str) -> "Readings":
    """Each day that the text could be."""
    text = _without_time(text.lower()) if len(text) < 80 else ""
    numbers = "".join([it if it in _DIGITS else " " for it in text]).split()
    words = "".join([it if "a" <= it <= "z" else " " for it in text]).split()
    months = [it for word in words for it in _MONTHS if len(word) > 2 and it.startswith(word)]
    spelt: "dict[str, list[str]]" = {}
    if numbers and len(numbers[0]) in (8, 14) and text.startswith(numbers[0]):
        spelt[""] = [text[:4], text[4:6], text[6:8]]
    elif len(numbers) == 3 and len(numbers[0]) == 4:
        spelt[""] = numbers
    elif len(numbers) == 3:
        for order in ("dmy", "mdy", "ymd"):
            spelt[order] = [numbers[order.index(letter)] for letter in "ymd"]
    elif len(numbers) == 2 and len(months) == 1:
        month = str(_MONTHS.index(months[0]) + 1)
        spelt["dmy"] = [numbers[1], month, numbers[0]]
        if text.find(months[0][:3]) > text.find(numbers[0]) or len(numbers[0]) == 4:
            spelt["ymd"] = [numbers[0], month, numbers[1]]
    found = {order: _day_of(*parts) for order, parts in spelt.items()}
    if months and len(numbers) == 2 and len(set(found.values()) - {0}) == 1:
        found = {"": max(found.values())}
    if 0 < len(numbers) < 3 and len(numbers[0]) == 5 and not text.strip(_DIGITS + ".,"):
        found = {name: calendar.day_number(epoch) + int(numbers[0]) for name, epoch in _EPOCHS}
    return {order: day for order, day in found.items() if 0 < day <= _LAST_DAY}


def _day_of(year: str, month: str, day: str) -> int:
    try:
        if len(year) in (2, 4) and len(month) < 3 > len(day):
            date = int(year) + 2000 * (len(year) == 2), int(month), int(day)
            return max(calendar.day_number(calendar.check(*date)), 0)
    except ValueError:
        pass
    return 0
