"""Reads the dates of one file, as spreadsheets spell them, without guessing."""

import datetime
import re
import warnings
from collections.abc import Iterable
from contextlib import suppress

from dateutil import parser

from rollcall.calendar import FIRST_YEAR, LAST_YEAR

from .text import quote

_NUMERIC = re.compile(r"(?<![\d:])(\d{1,4}) ?([-/. ]) ?(\d{1,2}) ?\2 ?(\d{1,4})(?![\d:])", re.ASCII)
_SPELT = re.compile(r"(?i)jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|^20[0-9]{6}")
_DAY_COUNT = re.compile(r"([0-9]{5})(?:[.,][0-9]+)?")
_NO_DATE = ("", "-", "n/a", "na", "#n/a", "null", "none", "nan", "nat")
_FIRST_RELEASE = "2026"
# From when spreadsheets count days. Excel can be set to the second, as it once was on a Mac.
_EPOCHS = {"1900": datetime.date(1899, 12, 30), "1904": datetime.date(1904, 1, 1)}
_ADVICE = "Write the dates as year-month-day, like 2026-12-25"


class DateReader:
    """01/02/26 is read in the order that the file's other dates prove."""

    def __init__(self, cells: Iterable[tuple[str, str | None]]) -> None:
        """Each cell comes with the date that it must be, where its record gives that away."""
        cells = set(cells)
        self._readings = {text: _readings(text) for text in {text for text, _ in cells}}
        self._proven: set[str] = set()
        self._wrong: list[tuple[str, str]] = []  # a Daily's date, and a cell that says another
        for text, truth in cells:
            readings = self._readings[text]
            if truth and readings and truth not in readings.values():
                self._wrong.append((truth, text))
            orders = [order for order in readings if readings[order] == truth] or _live(readings)
            if len(orders) == 1 and orders[0]:
                self._proven.add(orders[0])

    def check(self, text: str, truth: str) -> None:
        """Raise ValueError if the cell plainly says another date."""
        if (readings := self._readings[text]) and truth not in readings.values():
            raise ValueError(f"the date is {quote(text)}, but the record is the Daily of {truth}")

    def read(self, text: str) -> str | None:
        if text.lower() in _NO_DATE:
            return None
        if not (readings := self._readings[text]):
            raise ValueError(
                f"{quote(text)} is not a date from {FIRST_YEAR} to {LAST_YEAR}. {_ADVICE}"
            )
        if self._wrong:
            truth, cell = min(self._wrong)
            raise ValueError(
                f"the file's dates can't be trusted: it gives {quote(cell)} for the Daily of"
                f" {truth}. Correct the dates, or import the file as it was exported"
            )
        orders = [order for order in readings if order in self._proven] or _live(readings)
        if not self._proven and "." in text[:3] and "dmy" in orders:  # dots never follow a month
            orders = [order for order in orders if order != "mdy"]
        if len(dates := sorted({readings[order] for order in orders})) > 1:
            raise ValueError(f"the date {quote(text)} could be {' or '.join(dates)}. {_ADVICE}")
        return dates[0]


def _live(readings: dict[str, str]) -> list[str]:
    """The orders whose year a game can have been played in, or failing those, all."""
    tomorrow = str(datetime.date.today() + datetime.timedelta(1))
    years = {date[:4] for date in readings.values() if _FIRST_RELEASE < date <= tomorrow}
    if "1900" in readings:  # the other is rare, so it can only cast doubt
        return list(readings) if years and readings["1900"][:4] not in years else ["1900"]
    return [order for order, date in readings.items() if date[:4] in years or not years]


def _readings(text: str) -> dict[str, str]:
    """Each date that the text could be, by the order of its parts, or by "" if that is plain."""
    found: dict[str, datetime.date] = {}
    if len(text) < 60 and _SPELT.search(text):
        for order in ("dmy", "ymd"):
            with suppress(ValueError, ArithmeticError), warnings.catch_warnings(action="ignore"):
                one, other = (  # two defaults show up a part that the text leaves out
                    parser.parse(text, default=day, ignoretz=True, yearfirst=order == "ymd").date()
                    for day in (datetime.datetime(2000, 1, 1), datetime.datetime(2004, 3, 3))
                )
                if one == other:
                    found = {"": one} if one in found.values() else found | {order: one}
    elif match := _NUMERIC.search(text):
        parts = match[1], match[3], match[4]
        for order in ("",) if len(parts[0]) == 4 else ("dmy", "mdy", "ymd"):
            year, month, day = (parts[(order or "ymd").index(letter)] for letter in "ymd")
            with suppress(ValueError):
                century = 2000 * (len(year) == 2)
                found[order] = datetime.date(century + int(year), int(month), int(day))
    elif match := _DAY_COUNT.fullmatch(text):
        found = {name: epoch + datetime.timedelta(int(match[1])) for name, epoch in _EPOCHS.items()}
    return {
        order: str(date) for order, date in found.items() if FIRST_YEAR <= date.year <= LAST_YEAR
    }
