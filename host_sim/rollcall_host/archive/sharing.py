"""A Daily's result as a few lines to paste to friends. They name no die, hold or line."""

import datetime
import sqlite3
from bisect import bisect

from rollcall.coach.review import Review
from rollcall.coach.value_table import POINT
from rollcall.sheet.table import ROUNDS

from . import statistics
from .model import COUNTED, GIVEN_UP, Game
from .text import count, short_date

SQUARES = "\U0001f7e9\U0001f7e8\U0001f7e5"  # green, yellow, red
_STEPS = (POINT, 5 * POINT)  # what a round must lose to be yellow, and red


def share(db: sqlite3.Connection, game: Game, review: Review | None, squares: bool) -> list[str]:
    assert game.played, "a Daily always has its date"
    title = f"Roll Call Daily, {short_date(game.played)}"
    if game.standing == GIVEN_UP:
        return [title, "Given up"]
    lines = [title if game.standing == COUNTED else f"{title} ({game.standing})"]
    if review:
        margin = f"{game.total - review.par:+}" if game.total != review.par else "level"
        lines.append(f"Score {game.total}, par {review.par} ({margin})")
        if squares:
            lines.append(_rounds(review))
        lines.append(f"Lost to choices: {review.lost}")
    else:
        lines.append(f"Score {game.total}")
    date = datetime.date.fromisoformat(game.played)
    dates = [played for played in statistics.dailies(db, game.player) if played <= date]
    if game.standing == COUNTED and (streak := statistics.streaks(dates, date).current) > 1:
        lines.append(f"Streak: {count(streak, 'day')}")
    return lines


def _rounds(review: Review) -> str:
    costs = [0] * ROUNDS
    for choice in review.choices:
        costs[choice.round] += choice.cost
    return "".join(SQUARES[bisect(_STEPS, cost)] for cost in costs)
