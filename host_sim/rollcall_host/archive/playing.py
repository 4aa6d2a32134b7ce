"""The saves that the simulator and text play are given: they show all that is in the archive."""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rollcall import calendar
from rollcall.history import as_log
from rollcall.play.players import Roster
from rollcall.store import Store
from rollcall.store.reading import LoggedGame

from .. import clock
from ..errors import UserError
from ..saves import remedy
from . import opening, own_saves, schema
from .keeper import Archive, changing

if TYPE_CHECKING:
    from rollcall.store.bare import Listed
    from rollcall.store.layout import File, Nvm

_WAIT = 3  # seconds that a game waits for another rollcall to finish writing


@contextmanager
def playing(
    data_dir: Path, nvm: "Nvm", file: "File", date: "calendar.Date | None" = None
) -> Iterator["ArchivedStore"]:
    """`date` is one to play as if it were."""
    with closing(ArchivedStore(nvm, file, data_dir, date)) as store:
        store.catch_up()
        store.note_archived()
        yield store


class ArchivedStore(Store):
    """Each game is archived as it ends. If the archive can't be used, it is a plain store."""

    def __init__(
        self, nvm: "Nvm", file: "File", data_dir: Path, date: "calendar.Date | None"
    ) -> None:
        self._folder, self._date = data_dir, date
        self._stack = ExitStack()
        self._db: sqlite3.Connection | None = None
        self._archive: Archive | None = None  # while it is known to have every game
        self._listing: _Listing | None = None
        self._busy = False
        self._device = self._trouble = ""
        super().__init__(nvm, file, os.urandom)

    def close(self) -> None:
        if self._trouble:
            self.catch_up()
        self.note_archived()
        self._stack.close()

    def note_archived(self) -> None:
        """So that the game need not warn of overwriting them."""
        if self._archive and self.last_saved:
            self.commit({"pulled": str(self.last_saved)})

    def commit(self, changes: dict[str, str], game: tuple[int, int, str] | None = None) -> None:
        matters = not self._busy and any(key.startswith(("players", "wrong")) for key in changes)
        if matters and "players" in changes:
            self._guarded(lambda: self._keep_those_leaving(changes["players"]))
        super().commit(changes, game)
        if matters or game:
            self.catch_up()

    def get(self, key: str) -> str:
        if self._archive and self.device != self._device:  # it has been erased, and starts anew
            self.catch_up()
        return super().get(key)

    def found(self, *prefixes: str) -> Iterator[LoggedGame]:
        try:
            if self._archive:
                return iter(list(as_log.found(self._archive, self.device, prefixes)))
        except sqlite3.Error:
            self._archive = None
        return super().found(*prefixes)

    @property
    def history(self) -> "Listed":
        if self._archive and not self._listing:
            self._listing = _Listing(self._archive, self.device)
        return self._listing if self._archive and self._listing else self

    def catch_up(self) -> None:
        """It makes no archive while there is nothing to keep."""
        self._archive = self._listing = None
        if self.last or self.get("players") or (self._folder / schema.FILE_NAME).exists():
            self._guarded(self._exchange)

    def _guarded(self, work: Callable[[], None]) -> None:
        self._busy = True
        try:
            with opening.explaining(self._folder):
                work()
            self._trouble = ""
        except (UserError, OSError) as error:
            if str(error) != self._trouble:
                print(f"rollcall: the latest games were not archived: {error}", file=sys.stderr)
            self._trouble = str(error)
        finally:
            self._busy = False

    def _connection(self) -> sqlite3.Connection:
        if not self._db:
            self._db = self._stack.enter_context(opening.current(self._folder, wait=_WAIT))
        return self._db

    def _exchange(self) -> None:
        db = self._connection()
        opening.tell(own_saves.take_saves(db, self))
        if remedy(self._folder, self):  # damaged saves are left as they are, for `rollcall repair`
            return
        archive = Archive(db)
        if not Roster(own_saves.session_of(self)).players[0].name:
            with changing(db) as archive:
                own_saves.household_of(archive, own_saves.session_of(self)).name_the_first()
        real = clock.known_today()
        dates = [date for date in (self._date, real and (real.year, real.month, real.day)) if date]
        if dates:
            own_saves.tell_saves(archive, self, max(dates))
        self._archive, self._device = archive, self.device

    def _keep_those_leaving(self, listed: str) -> None:
        """So that removing a player can be undone, with their unfinished games."""
        session = own_saves.session_of(self)
        leaving = [it.id for it in Roster(session).players if f" {it.id}=" not in listed]
        if leaving and listed:
            opening.tell(own_saves.take_saves(self._connection(), self))
            with changing(self._connection()) as archive:
                for id in leaving:
                    own_saves.household_of(archive, session).set_aside(id)


class _Listing:
    """The games of the saves' players, numbered from 1 by when they were played."""

    def __init__(self, archive: Archive, device: str) -> None:
        self._archive, self._device = archive, device
        players = [member.player for member in archive.people.on(device)]
        among = f"player IN ({', '.join(f'?{at + 2}' for at in range(len(players)))})"
        query = f"""SELECT number, min(coalesce(played, seen), seen), device = ?1 FROM games
                    WHERE +{among} OR +number IN (SELECT number FROM seats WHERE {among})"""
        order, latest = [], ""
        for number, date, is_own in archive.db.execute(query, [device, *players]):
            if is_own:  # these keep the order in which they ended, whatever their dates
                date = latest = max(date, latest)
            order.append((date, number))
        self._numbers = [number for _, number in sorted(order)]
        self.last = len(order)
        self.first = min(self.last, 1)

    def entries(self, after: int = 0) -> Iterator[LoggedGame]:
        for serial in range(after + 1, self.last + 1):
            if game := self._archive.numbered(self._numbers[serial - 1]):
                record = as_log.signed_here(self._archive, self._device, game)
                yield LoggedGame(serial, game.day, game.total, record)
