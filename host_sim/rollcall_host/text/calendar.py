"""A month of Dailies, and the trend of what the player's choices cost."""

import re

from rollcall import calendar
from rollcall.play.dates import REPLAYED, dailies, round_at
from rollcall.play.session import Session
from rollcall.words.standings import date_state

from .. import coaching
from ..clock import NO_DATE
from .standings import whose


def month(session: Session, typed: str) -> str:
    today = session.today()
    if not today:
        raise ValueError(NO_DATE)
    if typed and not re.fullmatch(r"[0-9]{4}-[0-9]{1,2}", typed):
        raise ValueError("name a month as in: calendar 2026-11")
    year, number, _ = calendar.parse(typed + "-1") if typed else today
    if (year, number) > today[:2]:
        raise ValueError("that month has not begun")
    first = calendar.day_number((year, number, 1))
    days = today[2] if (year, number) == today[:2] else calendar.days_in_month(year, number)
    played, lines = dailies(session, first, first + days - 1), []
    for day in range(1, days + 1):
        total, round = played.get(first + day - 1), round_at(session, (year, number, day))
        if total is not None or round:
            name = calendar.weekday_name(first + day - 1)
            lines.append(f"{name} {day}: {date_state(total, round).lower()}.")
    count = sum(total != REPLAYED for total in played.values())
    title = f"{calendar.month_name(number)} {year}: {count} of {days} played."
    if costs := coaching.trend(session):
        lines.append(f"Your latest Dailies' choices cost {', '.join(map(str, costs))}.")
    example = calendar.iso(calendar.from_day_number(calendar.day_number(today) - 1))
    return whose(
        session, [title, *lines, f"To play a past Daily, type as in: mode daily {example}"]
    )
