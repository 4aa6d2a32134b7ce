"""A player's latest sheet games, each with its lesson, and the habits that they show."""

import multiprocessing
import os
import signal
import sqlite3
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from tqdm import tqdm

from rollcall.coach import findings
from rollcall.history import habit_games
from rollcall.sheet.parsing import parse
from rollcall.together import PARTY

from .. import coaching
from ..errors import UserError
from . import queries, together_games
from .keeper import Archive
from .lessons import Lesson, Mistake, lesson_of
from .model import Game

LISTED = 500  # games, unless more or fewer are asked for
_A_PROCESS = 40  # the fewest games that are worth starting a process for
_MOST_PROCESSES = 8


class Reviewed(NamedTuple):
    game: Game
    lesson: Lesson


class Recent(NamedTuple):
    games: list[Reviewed]  # newest first
    older: int  # how many more there are
    note: str  # why there are none, or ""
    for_habits: list[Reviewed]  # newest first, and not always among `games`


class Shown(NamedTuple):
    """A habit, and its costliest move."""

    finding: findings.Finding
    game: Game
    example: Mistake


def recent(db: sqlite3.Connection, player: str, most: int = LISTED) -> Recent:
    games, total = queries.coachable(db, player, most)
    for_habits = _for_habits(db, player)
    wanted = list({game.number: game for game in games + for_habits}.values())
    try:
        lessons = _lessons(wanted, player)
    except UserError as error:
        return Recent([], total, f"Games can't be reviewed: {error}.", [])
    reviewed = {it.game.number: it for it in map(Reviewed, wanted, lessons)}
    listed, studied = ([reviewed[game.number] for game in each] for each in (games, for_habits))
    return Recent(listed, total - len(games), "", studied)


def _for_habits(db: sqlite3.Connection, player: str) -> list[Game]:
    archive = Archive(db)
    solo = list(filter(habit_games.is_solo, archive.games(player)))
    chosen = habit_games.chosen(solo, archive.people.person(player).wrong)
    return [queries.numbered(db, game.number) for game in chosen]


def _lesson(game: Game, player: str) -> Lesson:
    record = together_games.alone(game, player) if game.mode == PARTY else parse(game.bare_record)
    return lesson_of(record, coaching.review(record))


def _lessons(games: list[Game], player: str) -> list[Lesson]:
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES, len(games) // _A_PROCESS)
    if processes > 1:
        for game in {game.rules: game for game in games}.values():
            _lesson(game, player)  # so that rules are solved, or a damaged table is found, once
        with suppress(OSError, NotImplementedError, BrokenExecutor):  # then this one does it all
            return _in_parallel(games, player, processes)
    return _watched((_lesson(game, player) for game in games), len(games))


def _in_parallel(games: list[Game], player: str, processes: int) -> list[Lesson]:
    context = multiprocessing.get_context("spawn")  # numpy's threads make a fork unsafe
    ignore_ctrl_c = signal.SIGINT, signal.SIG_IGN
    with ProcessPoolExecutor(processes, context, signal.signal, ignore_ctrl_c) as pool:
        return _watched(pool.map(_lesson, games, [player] * len(games), chunksize=5), len(games))


def _watched(lessons: Iterator[Lesson], games: int) -> list[Lesson]:
    """A terminal is shown how far a long wait has got."""
    look = "Reviewing games: {n}/{total}"
    return list(tqdm(lessons, total=games, bar_format=look, delay=1, leave=False, disable=None))


def costliest_habits(games: list[Reviewed]) -> list[Shown]:
    return [
        Shown(found, games[found.game].game, games[found.game].lesson.mistakes[found.slip])
        for found in findings.costliest([lesson.mistakes for _, lesson in games])
    ]
