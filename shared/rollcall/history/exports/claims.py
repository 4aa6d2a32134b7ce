"""Makes games of an export's rows. They are only claims, until they are checked."""

from rollcall import calendar
from rollcall.errors import BadRecord
from rollcall.play.player import GUEST
from rollcall.play.players_logged import SIGNED
from rollcall.play.session import FIRST

from ..game import Game
from ..people_stored import is_device
from ..records import SET_ASIDE, people_in
from ..text import is_plain, quote
from .dates import DateReader
from .writing import date_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .rows import Row

_LONGEST_RECORD = 4000
_THOUSANDS = ",. '\u2019\xa0\u202f"


class Claim(Game):
    row: "Row"
    own_id = 0  # which of its device's players the exporter was, if the row tells
    undated = ""  # why its date can't be read, which matters only if the game is new

    @property
    def date_is_plain(self) -> bool:
        """Whether it is in the export's own spelling, and so can't have been misread."""
        return self.day > 0 and self.row.date == date_of(self.day)


def claims_of(rows: "Sequence[Row]", today: int) -> "tuple[list[Claim], list[tuple[Row, str]]]":
    """And the rows that are refused, each with the cause."""
    days = [_daily_day(row) for row in rows]
    dates = DateReader([(row.date, day) for row, day in zip(rows, days)], today)
    claims, refused = [], []
    for row, day in zip(rows, days):
        try:
            claims.append(_claim(row, day, dates))
        except ValueError as error:
            refused.append((row, str(error)))
    return claims, refused


def _daily_day(row: "Row") -> int:
    own = row.record.split(":", 2)[-1] if row.record.startswith(SIGNED) else row.record
    if not own.startswith("S1D") or row.standing == SET_ASIDE:
        return 0
    try:
        return calendar.day_number(calendar.parse("-".join([own[3:7], own[7:9], own[9:11]])))
    except ValueError:  # for which it will be set aside
        return 0


def _claim(row: "Row", day: int, dates: DateReader) -> Claim:
    for column in ("id", "score", "record"):
        if not getattr(row, column):
            raise ValueError("it has no " + column)
    mark, device, serial = (row.id.lower().split("-", 2) + ["", ""])[:3]
    if mark != "rc" or not is_device(device) or not calendar.is_number(serial):
        raise ValueError("the id %s is not one that an export has" % quote(row.id))
    total = points(row.score)
    if len(row.record) > _LONGEST_RECORD or not is_plain(row.record):
        raise ValueError("%s is not a record" % quote(row.record))
    claim = Claim(device, int(serial), row.record, total, day)
    claim.row, claim.own_id = row, _own_id(row)
    try:
        if day:
            dates.check(row.date, day)
        else:
            claim.day = dates.read(row.date)
    except ValueError as error:
        claim.undated = str(error)
    return claim


def _own_id(row: "Row") -> int:
    if not row.record.startswith(SIGNED):
        return FIRST
    if not row.seat or row.standing == SET_ASIDE:
        return 0
    try:
        ids = [person.id for person in people_in(row.record)]
    except BadRecord:  # for which it will be set aside
        return 0
    seat = _whole(row.seat)
    if not 0 < seat <= len(ids) or ids[seat - 1] == GUEST:
        raise ValueError("the seat %s is not that of one of the game's players" % quote(row.seat))
    return ids[seat - 1]


def points(text: str) -> int:
    """Also 254.00, 1,480 and 2.54E+02. A wrong reading is caught, since the moves must make it."""
    grouped = text[:1] == "1" and text[1:2] in _THOUSANDS and calendar.is_number(text[2:5])
    if grouped and len(text) > 4 and text[5:6] in ".," and "e" not in text.lower():
        total = _whole("1" + text[2:])  # a game is under 2,000
    else:
        total = _whole(text)
    if total < 0:
        raise ValueError("the score %s is not a whole number of points" % quote(text))
    return total


def _whole(text: str) -> int:
    """-1 if it is no such number."""
    if calendar.is_number(text):
        return int(text)
    wide = [chr(ord(it) - 0xFEE0) if 0xFF01 <= ord(it) <= 0xFF5E else it for it in text[:30]]
    number, mark, power = "".join(wide).lower().replace(",", ".").partition("e")
    digits, _, decimals = number.lstrip("+").partition(".")
    shift = power.lstrip("+") if mark else "0"
    if len(text) > 30 or not calendar.is_number(digits) or decimals.strip("0123456789"):
        return -1
    if not calendar.is_number(shift) or int(shift) > 3 or decimals[int(shift) :].strip("0"):
        return -1
    return int(digits + (decimals + "000")[: int(shift)])
