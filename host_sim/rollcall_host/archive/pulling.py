"""The archive as a place to pull into."""

import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING

from rollcall.history.game import Game
from rollcall.history.keeping import Keeper
from rollcall.history.pull.haul import Haul, game_from
from rollcall.history.pull.place import Place
from rollcall.store import Store

from . import logs
from .keeper import Archive, changing

if TYPE_CHECKING:
    from rollcall.history.pull.link import Steps, T


class IntoArchive(Place):
    """The command adds the clock and the user."""

    name = logs.PLACE

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def read_through(self, device: str) -> int:
        return logs.read_through(self._db, device)

    def holds(self, game: Game) -> bool:
        return Archive(self._db).holds(game)

    def serials_held(self, device: str, after: int) -> set[int]:
        return logs.serials_held(self._db, device, after)

    def keep(self, haul: Haul) -> "Steps[None]":
        with changing(self._db) as archive:
            haul.take_into(archive)
            logs.set_read_through(self._db, haul.device, haul.through)
        yield from ()

    def change(self, work: "Callable[[Keeper], T]") -> "T":
        with changing(self._db) as archive:
            return work(archive)


def pull_copy(db: sqlite3.Connection, log: Store) -> Haul:
    """From a copy of a handheld's log. It may be old, so the next pull goes on as it would have."""
    haul = Haul(log.device)
    haul.games = [game_from(log.device, entry) for entry in log.entries(0)]
    with changing(db) as archive:
        haul.take_into(archive)
        logs.set_read_through(db, log.device, logs.read_through(db, log.device))
    if log.log.fault:
        haul.notes.append("Parts of the log can't be read, so some games may be missing.")
    return haul
