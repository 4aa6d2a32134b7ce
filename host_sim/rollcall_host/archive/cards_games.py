"""The cards game in the archive: its statistics, and a game told throw by throw.

Its records begin with their mode and options, so it needs no table of its own.
"""

import sqlite3
from typing import NamedTuple

from rollcall.cards.options import Options
from rollcall.cards.parsing import replay
from rollcall.cards.record import Record, parse_head
from rollcall.words import cards as narration
from rollcall.words import cards_standings as summing_up

from .counting import CARDS_OPTIONS
from .model import COUNTED, Facts, Game, modes_of
from .queries import OLDEST_FIRST
from .statistics import Point


class OptionSet(NamedTuple):
    """One player's games in one mode, with one set of options."""

    mode: str
    options: Options
    games: int
    wins: int
    best: int
    average: float | None  # of the wins

    @property
    def summary(self) -> str:
        return summing_up.summary(self.options)


def option_sets(db: sqlite3.Connection, player: str) -> list[OptionSet]:
    """The most played first."""
    query = f"""SELECT mode, {CARDS_OPTIONS} AS code, count(*) AS played, sum(total > 0),
                max(total), avg(nullif(total, 0)) FROM games
                WHERE player = ? AND standing = '{COUNTED}' AND {modes_of("cards")}
                GROUP BY mode, code ORDER BY played DESC, mode, code"""
    rows = db.execute(query, [player])
    return [OptionSet(mode, Options(code), *figures) for mode, code, *figures in rows]


def history(db: sqlite3.Connection, player: str, which: OptionSet) -> list[Point]:
    query = f"""SELECT played, mode, total FROM games
                WHERE player = ? AND mode = ? AND {CARDS_OPTIONS} = ? ORDER BY {OLDEST_FIRST}"""
    return list(map(Point._make, db.execute(query, [player, which.mode, which.options.code])))


def facts(record: Record) -> Facts:
    return Facts()


def listed(game: Game) -> tuple[str, str]:
    return str(game.total or "lost"), summing_up.summary(parse_head(game.bare_record).options)


def story(game: Game, player: str) -> list[str]:
    """A line for each move. The coach knows only the sheet game."""
    record = parse_head(game.bare_record)
    called = record.game.called = [seat.called for seat in game.seats] or record.game.called
    lines = [summing_up.summary(record.options), ""]
    for _ in replay(record, game.bare_record.partition("-")[2]):
        who = f"{called[record.game.last.player]}: " if record.options.players > 1 else ""
        lines.append(who + narration.outcome(record))
    return [
        *lines,
        "",
        f"{narration.ending(record.game)}. {summing_up.winners(record.game)}".rstrip(),
    ]
