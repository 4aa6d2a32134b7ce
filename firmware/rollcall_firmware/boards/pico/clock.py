"""The date: from a DS3231 that has kept its power, else from the chip's clock once it is set."""

import time

import rtc

from rollcall import calendar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C

    Time = tuple[int, int, int]

_ADDRESS = 0x68
_STATUS = 0x0F
_STOPPED = 0x80  # in the status register: the oscillator has stopped since this was cleared
_TWELVE_HOUR, _AFTERNOON = 0x40, 0x20
_EARLIEST_YEAR = 2020  # both clocks start in 2000, so an earlier year was never set


def _from_bcd(byte: int) -> int:
    return (byte >> 4) * 10 + (byte & 15)


class Clock:
    def __init__(self, i2c: "I2C | None") -> None:
        self._i2c = i2c

    def now(self) -> "tuple[calendar.Date, Time] | None":
        fitted = self._read_ds3231()
        if fitted:
            return fitted
        now = time.localtime()
        if now[0] < _EARLIEST_YEAR:
            return None
        return (now[0], now[1], now[2]), (now[3], now[4], now[5])

    def set(self, date: "calendar.Date", of_day: "Time") -> None:
        rtc.RTC().datetime = time.struct_time(date + of_day + (0, -1, -1))
        fields = (of_day[2], of_day[1], of_day[0], 1, date[2], date[1], date[0] % 100)
        if self._transfer(bytes([0] + [value // 10 << 4 | value % 10 for value in fields])):
            self._transfer(bytes((_STATUS, 0)))

    def fitted(self) -> bool:
        """Whether a DS3231 answers, set or not."""
        return self._transfer(b"\0", bytearray(1))

    def _read_ds3231(self) -> "tuple[calendar.Date, Time] | None":
        registers = bytearray(_STATUS + 1)
        if not self._transfer(b"\0", registers) or registers[_STATUS] & _STOPPED:
            return None
        second, minute, hours, _, day, month, year = registers[:7]
        hour = _from_bcd(hours & 0x3F)
        if hours & _TWELVE_HOUR:  # another program may have left it so
            hour = _from_bcd(hours & 0x1F) % 12 + (12 if hours & _AFTERNOON else 0)
        try:
            date = calendar.check(2000 + _from_bcd(year), _from_bcd(month & 0x1F), _from_bcd(day))
        except ValueError:
            return None
        trusted = _EARLIEST_YEAR <= date[0] <= calendar.LAST_YEAR
        return (date, (hour, _from_bcd(minute), _from_bcd(second))) if trusted else None

    def _transfer(self, out: bytes, into: "bytearray | None" = None) -> bool:
        """False if no DS3231 answers."""
        i2c = self._i2c
        if not i2c or not i2c.try_lock():
            return False
        try:
            if into:
                i2c.writeto_then_readfrom(_ADDRESS, out, into)
            else:
                i2c.writeto(_ADDRESS, out)
            return True
        except OSError:
            return False
        finally:
            i2c.unlock()
