"""The archive as rollcall.history sees it: games in and out, and the quick way to their figures."""

import datetime
import json
import sqlite3
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rollcall import __version__, calendar
from rollcall.history import people_stored
from rollcall.history.dailies import Dailies
from rollcall.history.exports.writing import date_of
from rollcall.history.figures import Figures
from rollcall.history.game import Game
from rollcall.history.keeping import Keeper
from rollcall.history.records import COUNTED, GIVEN_UP, LINKED, REPEAT
from rollcall.history.text import to_json

from .. import clock
from . import counting
from .model import SEVERAL
from .schema import Damaged, transaction
from .verify import check

_GAMES = "SELECT number, player, device, serial, record, total, played, imported FROM games"
_ASIDE = (
    "SELECT -rowid, player, device, serial, record, total, played, imported, reason FROM set_aside"
)
_ATTEMPT = f"daily IS NOT NULL AND logged IN ('{COUNTED}', '{GIVEN_UP}')"
_SHEET_COLUMNS = 17
_DAY_0 = datetime.date(calendar.FIRST_YEAR, 1, 1).toordinal() - 1


def day_of(date: str | None) -> int:
    return datetime.date.fromisoformat(date).toordinal() - _DAY_0 if date else 0


@contextmanager
def changing(db: sqlite3.Connection) -> Iterator["Archive"]:
    """Holds the write lock, and commits all or nothing."""
    with transaction(db):
        archive = Archive(db)
        yield archive
        archive.save()


class Archive(Keeper):
    """Change it only inside changing(). A game that is set aside has a negative number."""

    def __init__(self, db: sqlite3.Connection) -> None:
        super().__init__(unicodedata.normalize)
        self.db = db
        # The date on which the games being added were first archived, if not today.
        self.seen: str | None = None
        self._state: str
        self._state, checksum = db.execute("SELECT * FROM people").fetchone() or ("", 0)
        if zlib.crc32(self._state.encode()) != checksum:
            raise Damaged
        if self._state:
            people_stored.load(self.people, json.loads(self._state))
        self.dailies_changed = False

    def save(self) -> None:
        if (state := to_json(people_stored.plain(self.people))) != self._state:
            self.db.execute("DELETE FROM people")
            self.db.execute("INSERT INTO people VALUES (?, ?)", [state, zlib.crc32(state.encode())])
        if self.dailies_changed:
            self._mark_repeats()

    def _mark_repeats(self) -> None:
        """Write into `standing` which Dailies the engine calls repeats, so that SQL can count."""
        twice = (
            f"SELECT player, daily FROM games WHERE {_ATTEMPT} GROUP BY 1, 2 HAVING count(*) > 1"
        )
        by_player: dict[str, list[Game]] = {}
        for game in self._select(f"{_ATTEMPT} AND (player, daily) IN ({twice})"):
            by_player.setdefault(game.players[0], []).append(game)
        query = "UPDATE games INDEXED BY dailies SET standing = logged WHERE daily IS NOT NULL"
        self.db.execute(f"{query} AND standing = ?", [REPEAT])
        for games in by_player.values():
            repeats = [(REPEAT, it.number) for it in filter(Dailies(games, set()).is_repeat, games)]
            self.db.executemany("UPDATE games SET standing = ? WHERE number = ?", repeats)

    # Finding

    def _game(self, row: Any) -> Game:
        number, player, device, serial, record, total, played, imported = row[:8]
        game = Game(device, serial, record, total, day_of(played))
        game.number, game.players, game.logged, game.checked = number, [player], not imported, True
        if number < 0:
            game.fault = row[8]
        elif player == SEVERAL:
            query = "SELECT player, total, won FROM seats WHERE number = ? ORDER BY seat"
            seats = self.db.execute(query, [number]).fetchall()
            game.players = [player or "" for player, _, _ in seats]
            game.results = tuple((total, bool(won)) for _, total, won in seats)
        return game

    def _select(self, where: str, *values: object) -> list[Game]:
        rows = self.db.execute(f"{_GAMES} WHERE {where} ORDER BY +number", values).fetchall()
        return list(map(self._game, rows))

    def numbered(self, number: int) -> Game | None:
        return next(iter(self._select("number = ?", number)), None)

    def games(self, player: str = "", device: str = "", seated: bool = False) -> list[Game]:
        seats = "number IN (SELECT number FROM seats WHERE ?1 IN ('', player))"
        alone, there = "?1 IN ('', player)", "?2 IN ('', device)"
        if seated:
            return self._select(f"{seats} AND {there}", player, device)
        aside = self.db.execute(
            f"{_ASIDE} WHERE {alone} AND {there} ORDER BY rowid", [player, device]
        )
        sound = self._select(f"({alone} OR {seats}) AND {there}", player, device)
        return sound + list(map(self._game, aside))

    def find(self, game: Game) -> Game | None:
        query = f"{_GAMES} WHERE device = ? AND serial = ? AND record = ? AND total = ?"
        row = self.db.execute(query, (game.device, game.serial, game.record, game.total)).fetchone()
        return self._game(row) if row else None

    def holds(self, game: Game) -> bool:
        """Whether it is safe here, sound or set aside."""
        query = f"{_ASIDE} WHERE device = ? AND serial = ? AND record = ? AND total = ?"
        values = game.device, game.serial, game.record, game.total
        return bool(self.find(game) or self.db.execute(query, values).fetchone())

    def beginning(self, start: str) -> list[Game]:
        if start.startswith("S1D") and len(start) >= 11:  # which has an index
            games = self._select("daily = ?", f"{start[3:7]}-{start[7:9]}-{start[9:11]}")
        elif start.startswith("S1D") and len(start) == 9:  # and so has a month of them
            month = f"{start[3:7]}-{start[7:9]}"
            games = self._select("daily BETWEEN ? AND ?", f"{month}-01", f"{month}-31")
        else:
            games = self._select("instr(record, ?)", start)
        return [game for game in games if game.own.startswith(start)]

    def linked(self) -> list[Game]:
        return self._select(f"serial = {LINKED}")

    def attempts(self, after: int = 0, player: str = "") -> list[Game]:
        whose = "player = ?2" if player else "?2 = ''"
        return self._select(f"{_ATTEMPT} AND daily > ?1 AND {whose}", date_of(after) or "", player)

    def players(self) -> list[str]:
        tables = "games", "seats", "set_aside"
        found = [self.db.execute(f"SELECT DISTINCT player FROM {table}") for table in tables]
        return sorted({name for rows in found for (name,) in rows if name})

    def notes_of_taking(self) -> list[tuple[str, int]]:
        return self.db.execute("SELECT player, number FROM moved").fetchall()

    def figures(self, player: str) -> Figures:
        return Figures(counting.counts(self.db, player), self.dailies(player))

    def at_most(self, player: str) -> Figures:
        moved = self._select(f"{counting.MOVED} AND +{_ATTEMPT}", player)
        attempts = self.attempts(0, player) + moved
        dailies = Dailies(attempts, set())
        dailies.totals = [game.total for game in attempts if game.standing == COUNTED]
        return Figures(counting.counts(self.db, player, ever=True), dailies)

    # Changing

    def check(self, games: Sequence[Game]) -> None:
        check(games)

    def add(self, games: Sequence[Game]) -> None:
        db, seen = self.db, self.seen or self._today(games)
        (number,) = db.execute("SELECT coalesce(max(number), 0) FROM games").fetchone()
        tables: dict[str, list[tuple[object, ...]]] = {}
        row: tuple[object, ...]
        for game in games:
            claim = game.device, game.serial, game.record, game.total, date_of(game.day)
            told = *claim, seen, not game.logged
            if game.fault:
                row = game.players[0], *told, game.fault, __version__
                tables.setdefault("set_aside", []).append(row)
                continue
            game.number = number = number + 1
            mode, daily, standing, _, sheet, rules, _ = game.facts
            player = SEVERAL if game.results else game.players[0]
            row = number, player, *told, mode, daily, standing, standing, rules
            tables.setdefault("games", []).append(row)
            if sheet:
                row = number, *sheet, *[None] * (_SHEET_COLUMNS - len(sheet))
                tables.setdefault("sheets", []).append(row)
            for seat, result in enumerate(game.results):
                row = number, seat, game.ids()[seat], game.players[seat] or None, *result
                tables.setdefault("seats", []).append(row)
            self.dailies_changed |= bool(daily)
        for table, rows in tables.items():
            verb = "INSERT OR IGNORE" if table == "set_aside" else "INSERT"
            db.executemany(f"{verb} INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
        if games:
            db.execute(
                "DELETE FROM set_aside AS aside WHERE EXISTS (SELECT 1 FROM games"
                " WHERE device = aside.device AND serial = aside.serial AND record = aside.record)"
            )

    def _today(self, games: Sequence[Game]) -> str:
        """If the PC's clock is plainly wrong, the latest date that anything here shows."""
        if today := clock.known_today():
            return str(today)
        (last_seen,) = self.db.execute("SELECT max(seen) FROM games").fetchone()
        return max(last_seen or "", str(date_of(max([1, *(game.day for game in games)]))))

    def update(self, game: Game) -> None:
        db, number = self.db, game.number
        if number < 0:
            db.execute("UPDATE set_aside SET player = ? WHERE rowid = ?", [*game.players, -number])
            return
        player = SEVERAL if game.results else game.players[0]
        values = player, game.device, game.serial, game.record, date_of(game.day), not game.logged
        columns = "player, device, serial, record, played, imported"
        query = f"UPDATE games SET ({columns}) = (?, ?, ?, ?, ?, ?) WHERE number = ?"
        db.execute(query, [*values, number])
        seats = [(player or None, number, seat) for seat, player in enumerate(game.players)]
        db.executemany("UPDATE seats SET player = ? WHERE number = ? AND seat = ?", seats)
        self.dailies_changed = True

    def note_taken(self, game: Game, player: str) -> None:
        self.db.execute("INSERT OR IGNORE INTO moved VALUES (?, ?)", [player, game.number])

    def remove(self, game: Game) -> None:
        for table in ("sheets", "reviews", "moved", "games"):
            self.db.execute(f"DELETE FROM {table} WHERE number = ?", [game.number])
        self.dailies_changed = True

    def rename(self, old: str, new: str) -> None:
        for table in ("games", "seats", "set_aside", "OR REPLACE moved"):
            self.db.execute(f"UPDATE {table} SET player = ? WHERE player = ?", [new, old])
        self.dailies_changed = True
