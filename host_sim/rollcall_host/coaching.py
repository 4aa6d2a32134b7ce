"""The coach on a PC, with the shipped table.

    open_coach()            a Coach, as on the board
    advise(game)            an Advice for a game in progress
    review(record)          a finished Review of an ended game: the board's own code
    points_lost(records)    each game's `Review.lost`, for thousands of games at once

A missing or damaged table raises UserError, except from a Coach that open_coach() has returned.
"""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rollcall.coach import value_table
from rollcall.coach.advice import Advice
from rollcall.coach.coach import Coach
from rollcall.coach.review import Review
from rollcall.coach.value_table import BadValueTable
from rollcall.sheet.record import Record

from .errors import UserError

if TYPE_CHECKING:
    from rollcall.coach.advice import Position

TABLE_PATH = Path(value_table.__file__).with_name(value_table.FILE_NAME)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except BadValueTable as error:
        remedy = "reinstall Roll Call, or rebuild it with `python -m rollcall_host.solver`"
        raise UserError(f"{error}; {remedy}") from None


def open_coach() -> Coach:
    with _explained():
        try:
            return Coach(io.BytesIO(TABLE_PATH.read_bytes()))
        except FileNotFoundError:
            return Coach(None)
        except OSError as error:
            raise BadValueTable(f"the coach's table can't be read: {error.strerror}") from None


def advise(game: "Position") -> Advice:
    coach = open_coach()
    with _explained():
        for _ in coach.solve(game):
            pass
    return coach.advise(game)


def review(record: Record) -> Review:
    result = Review(record)
    with _explained():
        for _ in result.work(open_coach()):
            pass
    return result


def points_lost(records: Iterable[Record]) -> list[int]:
    """Raises ValueError for a game that has not ended."""
    from .solver import losses  # a hint should not wait for numpy to load

    with _explained():
        return losses.points_lost(open_coach().table, records)
