"""Brings what is new in a handheld's log into the archive."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from rollcall.history.game import Game
from rollcall.history.people import ME
from rollcall.history.taking import Taken, take_log
from rollcall.play.player import Player
from rollcall.play.session import FIRST
from rollcall.protocol import LoggedGame, ProtocolError, read_entry
from rollcall.store import Store

from ..device.handheld import Handheld, NoAnswer, Refused
from ..errors import UserError
from . import logs
from .keeper import Archive, changing
from .roster_requests import NoPlayers, ask_players

_TRIES = 4  # dumps in a row that lack the same games, before giving up
_CLEAN_DUMPS = 2  # that lack a game, before believing that the handheld can't read it

Progress = Callable[[int, int], None]  # told how many games of a dump have come, and of how many


@dataclass
class Pull:
    player: str = ME  # whose handheld it is
    added: int = 0
    shares: dict[str, int] = field(default_factory=dict)  # of those, by player
    through: int = 0  # the serial up to which its log is archived
    roster: list[Player] | None = None  # empty from firmware that has no players, None if unknown
    notes: list[str] = field(default_factory=list)
    fault: UserError | None = None  # why some games are still only on the handheld


class _Dump:
    """The entries of a log that have arrived whole.

    A handheld finishes each answer before it reads the next request. So a dump is read to its
    end whatever goes wrong in it, and only then is the first missing game asked for again.
    """

    def __init__(self, handheld: Handheld, progress: Progress) -> None:
        self._handheld = handheld
        self._progress = progress
        self.entries: dict[int, LoggedGame] = {}

    def unbroken_through(self, after: int) -> int:
        """The last serial of the run of entries that follows `after`."""
        serial = max(after, self._handheld.hello.first - 1)
        while serial + 1 in self.entries:
            serial += 1
        return serial

    def read(self, after: int) -> None:
        """Return once all that the handheld can read after this serial is here, or raise."""
        clean = tries = 0
        while True:
            had = len(self.entries)
            fault: UserError | None = None
            try:
                clean += self._ask(self.unbroken_through(after))
            except (NoAnswer, Refused) as error:
                fault = error
            missing = self.unbroken_through(after) + 1
            if clean == _CLEAN_DUMPS or not fault and missing > self._handheld.hello.last:
                return
            tries = 1 if len(self.entries) > had else tries + 1
            if tries == _TRIES:
                raise fault or UserError(
                    f"game {missing} arrived garbled {_TRIES} times, and is still on the handheld."
                    " Try again, with another cable or USB socket"
                )
            self._handheld.resynchronise()

    def _ask(self, after: int) -> bool:
        """Read one dump. Return whether every line of it was sound."""
        sound = True
        latest = after
        for line in self._handheld.stream(f"scores {after}"):
            try:
                entry = read_entry(line)
            except ProtocolError:
                sound = False
                continue
            if entry.serial > latest:
                latest = entry.serial
                self.entries[latest] = entry
                self._handheld.keep_waiting()
                self._progress(latest - after, max(self._handheld.hello.last, latest) - after)
        return sound


def pull(db: sqlite3.Connection, handheld: Handheld, progress: Progress) -> Pull:
    hello = handheld.hello
    result = Pull()
    # Saves that are restored or copied bring back the `pulled` that they had at the time.
    after = min(logs.read_through(db, hello.device), hello.pulled, hello.last)
    dump = _Dump(handheld, progress)

    def same_log() -> bool:
        """Whether the game at which the last pull ended is still the one on record."""
        join = dump.entries.get(after)
        return bool(join and Archive(db).holds(logs.game_from(hello.device, join)))

    try:
        if after > hello.first:
            dump.read(after - 1)
        if not same_log():
            dump.read(0)
        through = max([hello.last, *dump.entries])
    except UserError as fault:
        result.fault = fault
        through = dump.unbroken_through(after if same_log() else 0)

    games = [logs.game_from(hello.device, entry) for _, entry in sorted(dump.entries.items())]
    result.through, result.roster = through, None if result.fault else _roster(handheld)
    with changing(db) as archive:
        taken = _keep(archive, result, hello.device, games, result.roster or [], through)
        have = logs.serials_held(db, hello.device, after)
        logs.set_read_through(db, hello.device, through)
    first = min(hello.first, through + 1)
    result.notes += logs.gap_notes("The handheld", have, after, first, through)
    result.notes += logs.set_aside_notes(taken)
    if through > hello.pulled:  # only now that they are committed
        try:
            handheld.request(f"pulled {through}")
        except UserError as fault:
            if not result.fault:
                result.notes.append(f"The handheld may still warn of unpulled games: {fault}.")
    return result


def pull_copy(db: sqlite3.Connection, log: Store) -> Pull:
    """From a copy of a handheld's log. It may be old, so the next pull goes on as it would have."""
    result = Pull()
    games = [logs.game_from(log.device, entry) for entry in log.entries(0)]
    with changing(db) as archive:
        result.notes += logs.set_aside_notes(_keep(archive, result, log.device, games, [], 0))
        logs.set_read_through(db, log.device, logs.read_through(db, log.device))
    if log.log.fault:
        result.notes.append("Parts of the log can't be read, so some games may be missing.")
    return result


def _keep(
    archive: Archive, result: Pull, device: str, games: list[Game], roster: list[Player], last: int
) -> Taken:
    taken = take_log(archive, device, games, roster, last)
    if device not in archive.people.homes:
        result.player = archive.people.members[device, FIRST].player
    result.added, result.shares = len(taken.sound), taken.shares()
    result.notes += logs.namesake_notes(archive.people.take_notes())
    return taken


def _roster(handheld: Handheld) -> list[Player] | None:
    """The games are kept even without it, since they name their players."""
    with suppress(UserError):
        try:
            return ask_players(handheld)
        except NoPlayers:
            return []
        except NoAnswer:
            handheld.resynchronise()
    return None
