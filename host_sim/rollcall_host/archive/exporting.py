"""Writes one player's games as CSV or JSON. docs/scores.md describes both."""

import csv
import json
import sqlite3
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TextIO

from rollcall.play import BY_KEY
from rollcall.play.players_logged import SIGNED
from rollcall.sharing.cells import guard_cell

from . import queries
from .model import ROLL_CALL, SET_ASIDE, game_id

PRODUCT = "rollcall"
VERSION = 1
FORMAT = f"{PRODUCT}-{VERSION}"


class Row(NamedTuple):
    id: str
    date: str | None
    mode: str | None
    score: int
    standing: str
    record: str
    # These are written only if one of the games needs them.
    rules: str | None = None
    seat: int | None = None  # the player's own, from 1, in a game that names its players
    seat_score: int | None = None


_ALWAYS = Row._fields.index("rules")


def rows(db: sqlite3.Connection, player: str) -> Iterator[Row]:
    for game in queries.as_first_seen(db, player):
        seat = score = None
        if (at := game.seat_of(player) if game.seats else None) is not None:
            seat, score = at + 1, game.seats[at].total
        elif game.record.startswith(SIGNED):
            seat, score = 1, game.total
        rules = None if BY_KEY[game.mode].game == "cards" else game.rules
        told = game.played, game.mode, game.total, game.standing, game.record
        yield Row(game_id(game.device, game.serial), *told, rules, seat, score)
    for claim, _ in queries.set_aside(db, player):
        yield Row(claim.id, claim.played, None, claim.total, SET_ASIDE, claim.record)


def _added_fields(games: Sequence[Row]) -> list[str]:
    rules = any(game.rules not in (None, ROLL_CALL) for game in games)
    return ["rules"] * rules + ["seat", "seat_score"] * any(game.seat for game in games)


def write_csv(file: TextIO, player: str, games: Sequence[Row]) -> None:
    added = _added_fields(games)
    writer = csv.writer(file)
    writer.writerow(("player", *Row._fields[:_ALWAYS], "format", *added))
    player = guard_cell(player)
    for game in games:
        # A record that was set aside can hold any text at all.
        record = guard_cell(game.record) if game.standing == SET_ASIDE else game.record
        more = [getattr(game, field) for field in added]
        writer.writerow((player, *game[: _ALWAYS - 1], record, FORMAT, *more))


def write_json(file: TextIO, player: str, games: Sequence[Row]) -> None:
    """One game a line, in ASCII."""
    file.write(f'{{"format": "{FORMAT}", "player": {json.dumps(player or None)}, "games": [')
    fields = [*Row._fields[:_ALWAYS], *_added_fields(games)]
    separator = "\n"
    for game in games:
        file.write(separator + json.dumps({field: getattr(game, field) for field in fields}))
        separator = ",\n"
    file.write("\n]}\n")
