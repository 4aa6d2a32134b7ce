"""Bests, averages, streaks and rankings, of counted sheet games played alone; and wins together.

Figures are of one set of rules: Roll Call's, unless another is named.
"""

import datetime
import sqlite3
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rollcall.history.dailies import run_to
from rollcall.history.text import count
from rollcall.sheet.lines import RULE_KEYS
from rollcall.sheet.variants import rules_named
from rollcall.together.rivals import LADDER, rungs

from . import counting
from .keeper import Archive, day_of
from .model import COUNTED, REPEAT, REPLAY, ROLL_CALL, SET_ASIDE, modes_of
from .queries import OLDEST_FIRST, tomorrow

_COUNTED = f"standing = '{COUNTED}'"
SHEET_GAMES = modes_of("sheet")


class Tally(NamedTuple):
    games: int
    average: float
    best: int


class Streaks(NamedTuple):
    current: int
    longest: int


class Point(NamedTuple):
    """A figure for one game: its score, or the points that it lost."""

    played: str | None
    mode: str
    value: int


class Place(NamedTuple):
    rank: int  # equal scores share one
    player: str
    total: int


class Wins(NamedTuple):
    player: str
    won: int
    games: int


def tallies(db: sqlite3.Connection, player: str, rules: str = ROLL_CALL) -> dict[str, Tally]:
    """By mode."""
    query = f"""SELECT mode, count(*), avg(total), max(total) FROM games
                WHERE player = ? AND {_COUNTED} AND {SHEET_GAMES} AND rules = ? GROUP BY mode"""
    return {row[0]: Tally(*row[1:]) for row in db.execute(query, [player, rules])}


def under_other_rules(db: sqlite3.Connection, player: str) -> dict[str, Tally]:
    """Of Practice, by the rules' key."""
    query = f"""SELECT rules, count(*), avg(total), max(total) FROM games
                WHERE rules != ? AND player = ? AND {_COUNTED} AND mode = 'practice'
                GROUP BY rules"""
    return {row[0]: Tally(*row[1:]) for row in db.execute(query, [ROLL_CALL, player])}


def wins(db: sqlite3.Connection) -> dict[str, list[Wins]]:
    """In games of two or more, by the title of their rules or as "Cards". The most wins first."""
    titles = {key: rules_named(key).title for key in RULE_KEYS} | {"": "Cards"}
    found: dict[str, list[Wins]] = {title: [] for title in titles.values()}
    query = f"""SELECT CASE WHEN {modes_of("cards")} THEN '' ELSE rules END AS kind, seats.player,
                sum(won) AS wins, count(*) AS played_in FROM seats CROSS JOIN games USING (number)
                WHERE seats.player IS NOT NULL AND number IN (SELECT number FROM seats WHERE seat)
                GROUP BY kind, seats.player ORDER BY wins DESC, played_in, seats.player"""
    for kind, *row in db.execute(query):
        found[titles[kind]].append(Wins(*row))
    return {title: rows for title, rows in found.items() if rows}


def ladder(db: sqlite3.Connection, player: str) -> list[tuple[str, int, int]]:
    """Each level that the player has met, with the games and the wins."""
    found = counting.ladder(db, player).get(LADDER)
    return [rung for rung in rungs(found) if rung[1]] if found else []


def left_out(db: sqlite3.Connection, player: str) -> str:
    """The games that don't count, in words: "2 assisted, 1 replay". Empty if there are none."""
    query = f"""SELECT standing, count(*) FROM games WHERE player = ?1 AND NOT {_COUNTED}
                GROUP BY standing
                UNION ALL SELECT ?2, count(*) FROM set_aside WHERE player = ?1"""
    return ", ".join(
        count(games, standing, "" if standing in (REPLAY, REPEAT) else standing)
        for standing, games in db.execute(query, [player, SET_ASIDE])
        if games
    )


def history(db: sqlite3.Connection, player: str) -> list[Point]:
    query = f"""SELECT played, mode, total FROM games WHERE player = ? AND {_COUNTED}
                AND {SHEET_GAMES} AND rules = ? ORDER BY {OLDEST_FIRST}"""
    return list(map(Point._make, db.execute(query, [player, ROLL_CALL])))


def line_averages(db: sqlite3.Connection, player: str, rules: str = ROLL_CALL) -> dict[str, float]:
    """By line, and for "bonus" and "extras". Empty if no game counts."""
    columns = (*rules_named(rules).lines, "bonus", "extras")
    query = f"""SELECT {", ".join(f"avg({column})" for column in columns)}
                FROM games JOIN sheets USING (number)
                WHERE player = ? AND {_COUNTED} AND rules = ?"""
    row = db.execute(query, [player, rules]).fetchone()
    return {} if row[0] is None else dict(zip(columns, row, strict=True))


def dailies(
    db: sqlite3.Connection, player: str, standing: str = COUNTED
) -> dict[datetime.date, int]:
    """Scores by date, earliest first."""
    query = """SELECT daily, total FROM games
               WHERE player = ? AND daily IS NOT NULL AND +standing = ? ORDER BY daily"""
    rows = db.execute(query, [player, standing])
    return {datetime.date.fromisoformat(date): total for date, total in rows}


def streaks_of(db: sqlite3.Connection, player: str, today: datetime.date) -> Streaks:
    return Streaks(*Archive(db).dailies(player).streaks((today.year, today.month, today.day)))


def streak_on(db: sqlite3.Connection, player: str, date: str) -> int:
    """As it stood on that date."""
    return run_to(Archive(db).dailies(player).kept_up, day_of(date))


def rankings(db: sqlite3.Connection, date: str | None = None) -> Iterator[tuple[str, list[Place]]]:
    """For one date or for each, newest first: its players in order, if it has two or more."""
    query = f"""SELECT daily, player, total FROM games
                WHERE daily IS NOT NULL AND (?1 IS NULL OR daily = ?1) AND {_COUNTED}
                ORDER BY daily > ?2, daily DESC, total DESC, player"""
    for day, rows in groupby(db.execute(query, [date, tomorrow()]), itemgetter(0)):
        places: list[Place] = []
        for _, player, total in rows:
            tied = places and places[-1].total == total
            places.append(Place(places[-1].rank if tied else len(places) + 1, player, total))
        if len(places) > 1:
            yield day, places
