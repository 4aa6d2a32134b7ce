"""Gathers the report's figures, and fills in its template."""

import datetime
import sqlite3
from collections import Counter
from statistics import fmean
from typing import NamedTuple

import jinja2

from rollcall.history.text import count
from rollcall.sheet.lines import BONUS, BONUS_TARGET, NAMES, STANDARD, UPPER_LINES
from rollcall.sheet.variants import rules_named
from rollcall.words import habits
from rollcall.words.coach import amount

from ..archive import cards_games, recent, statistics
from ..archive.model import GIVEN_UP, ME
from ..archive.reviews import Losses
from ..archive.statistics import Place
from ..archive.text import short_date
from . import charts, line_rows, perfect_play, streak_calendar

_RECENT_RANKINGS = 10


class Contender(NamedTuple):
    player: str
    wins: int
    dailies: int
    average: float


def render(
    db: sqlite3.Connection,
    losses: Losses,
    latest: recent.Recent,
    today: datetime.date,
    player: str = ME,
) -> str:
    history = statistics.history(db, player)
    totals = sorted(game.value for game in history)
    scores = statistics.dailies(db, player)
    months, other_months = streak_calendar.months(
        scores, statistics.dailies(db, player, GIVEN_UP), today
    )
    averages = statistics.line_averages(db, player)
    other_rules = [
        (
            rules_named(key).title,
            tally,
            line_rows.rows(rules_named(key), statistics.line_averages(db, player, key)),
        )
        for key, tally in statistics.under_other_rules(db, player).items()
    ]
    rankings = list(statistics.rankings(db))
    older_rankings: dict[str, list[tuple[str, list[Place]]]] = {}
    for date, places in rankings[_RECENT_RANKINGS:]:
        older_rankings.setdefault(date[:4], []).append((date, places))
    lost = [game.value for game in losses.games]
    option_sets = cards_games.option_sets(db, player)
    favourite = cards_games.history(db, player, option_sets[0]) if option_sets else []

    return _template().render(
        today=today.isoformat(),
        me=player,
        own=player == ME,
        perfect=perfect_play.AVERAGE,
        totals=totals,
        average=fmean(totals) if totals else None,
        tallies=statistics.tallies(db, player),
        streaks=statistics.streaks_of(db, player, today),
        scores=history and charts.timeline(history, perfect_play.AVERAGE),
        undated=sum(game.played is None for game in history),
        losses=losses,
        lost=lost,
        lost_chart=lost and charts.timeline(losses.games),
        spread=totals and charts.histogram(totals),
        lines=line_rows.rows(STANDARD, averages),
        other_rules=other_rules,
        wins=statistics.wins(db),
        ladder=statistics.ladder(db, player),
        bonus_share=averages.get("bonus", 0) / BONUS,
        perfect_bonus_share=perfect_play.AVERAGES["bonus"] / BONUS,
        latest=latest,
        habit_games=len(latest.for_habits),
        habits=recent.costliest_habits(latest.for_habits),
        listed={each.game.number for each in latest.games},
        habit_words=habits,
        months=months,
        other_months=other_months,
        shades=streak_calendar.SHADES,
        contenders=_contenders(rankings),
        rankings=rankings[:_RECENT_RANKINGS],
        older_rankings=older_rankings,
        option_sets=option_sets,
        cards_chart=favourite and charts.timeline(favourite),
        left_out=statistics.left_out(db, player),
    )


def _sheet_words(sheet: tuple[int | None, ...]) -> str:
    """What matters of a sheet under Roll Call's rules: its open lines, and the bonus."""
    free = [name for name, paid in zip(NAMES, sheet, strict=True) if paid is None]
    filled = [name for name in NAMES if name not in free]
    if len(filled) > 2:
        lines = f"Open: {', '.join(free)}."
    else:
        lines = f"Open: every line{' but ' if filled else ''}{' and '.join(filled)}."
    upper = sum(paid or 0 for paid in sheet[:UPPER_LINES])
    if upper >= BONUS_TARGET:
        return f"{lines} Bonus earned."
    if None in sheet[:UPPER_LINES]:
        return f"{lines} Towards the bonus: {upper} of {BONUS_TARGET}."
    return f"{lines} Bonus missed."


def _signed(points: float, digits: int = 0) -> str:
    shown = f"{abs(points):.{digits}f}"
    return ("" if not float(shown) else "+" if points > 0 else "−") + shown


def _contenders(rankings: list[tuple[str, list[Place]]]) -> list[Contender]:
    totals: dict[str, list[int]] = {}
    wins: Counter[str] = Counter()
    for _, places in rankings:
        for rank, player, total in places:
            totals.setdefault(player, []).append(total)
            wins[player] += rank == 1
    contenders = [Contender(name, wins[name], len(its), fmean(its)) for name, its in totals.items()]
    return sorted(contenders, key=lambda it: (-it.wins, -it.average, it.player))


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(count=count, date=short_date, mean=fmean, number="{:,}".format)
    environment.filters.update(amount=amount, signed=_signed, sheet_words=_sheet_words)
    return environment.get_template("page.html")
