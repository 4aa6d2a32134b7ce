"""Gathers the report's figures, and fills in its template."""

import datetime
import sqlite3
from collections import Counter
from statistics import fmean
from typing import NamedTuple

import jinja2

from rollcall.sheet.lines import BONUS, LINES, NAMES

from ..archive import cards_games, statistics
from ..archive.model import GIVEN_UP, ME
from ..archive.reviews import Losses
from ..archive.statistics import Place
from ..archive.text import count, short_date
from . import charts, streak_calendar

PERFECT_AVERAGE = 254
_RECENT_RANKINGS = 10


class Rival(NamedTuple):
    player: str
    wins: int
    dailies: int
    average: float


def render(db: sqlite3.Connection, losses: Losses, today: datetime.date) -> str:
    history = statistics.history(db, ME)
    totals = sorted(game.value for game in history)
    scores = statistics.dailies(db, ME)
    months, other_months = streak_calendar.months(
        scores, statistics.dailies(db, ME, GIVEN_UP), today
    )
    averages = statistics.line_averages(db, ME)
    names = dict(zip(LINES, NAMES, strict=True), bonus="Upper bonus", extras="Extra 100s")
    rankings = list(statistics.rankings(db))
    older_rankings: dict[str, list[tuple[str, list[Place]]]] = {}
    for date, places in rankings[_RECENT_RANKINGS:]:
        older_rankings.setdefault(date[:4], []).append((date, places))
    lost = [game.value for game in losses.games]
    option_sets = cards_games.option_sets(db, ME)
    favourite = cards_games.history(db, ME, option_sets[0]) if option_sets else []

    return _template().render(
        today=today.isoformat(),
        me=ME,
        perfect=PERFECT_AVERAGE,
        totals=totals,
        average=fmean(totals) if totals else None,
        tallies=statistics.tallies(db, ME),
        streaks=statistics.streaks_of(db, ME, today),
        scores=history and charts.timeline(history, PERFECT_AVERAGE),
        undated=sum(game.played is None for game in history),
        losses=losses,
        lost=lost,
        lost_chart=lost and charts.timeline(losses.games),
        spread=totals and charts.histogram(totals),
        lines=[(names[key], average) for key, average in averages.items()],
        bonus_share=averages.get("bonus", 0) / BONUS,
        months=months,
        other_months=other_months,
        shades=streak_calendar.SHADES,
        rivals=_rivals(rankings),
        rankings=rankings[:_RECENT_RANKINGS],
        older_rankings=older_rankings,
        option_sets=option_sets,
        cards_chart=favourite and charts.timeline(favourite),
        left_out=statistics.left_out(db, ME),
    )


def _rivals(rankings: list[tuple[str, list[Place]]]) -> list[Rival]:
    totals: dict[str, list[int]] = {}
    wins: Counter[str] = Counter()
    for _, places in rankings:
        for rank, player, total in places:
            totals.setdefault(player, []).append(total)
            wins[player] += rank == 1
    rivals = [Rival(name, wins[name], len(its), fmean(its)) for name, its in totals.items()]
    return sorted(rivals, key=lambda rival: (-rival.wins, -rival.average, rival.player))


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(count=count, date=short_date, mean=fmean, number="{:,}".format)
    return environment.get_template("page.html")
