"""Writes one player's games."""

import json

from rollcall import calendar

from ..records import REPEAT, SET_ASIDE
from ..text import to_json
from . import FORMAT
from .cells import guard_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ..dailies import Dailies
    from ..game import Game
    from ..keeping import Keeper

    Row = tuple[str | int | None, ...]

_FIELDS = ("id", "date", "mode", "score", "standing", "record")
_ADDED = ("rules", "seat", "seat_score", "wrong_date")  # only if one of the games needs them
_dates: "dict[int, str | None]" = {0: None}


def date_of(day: int) -> "str | None":
    if day not in _dates:
        _dates[day] = calendar.iso(calendar.from_day_number(day))
    return _dates[day]


def rows_of(keeper: "Keeper", player: str) -> "list[Row]":
    return rows(keeper.games(player), player, keeper.dailies(player))


def rows(games: "Iterable[Game]", player: str, dailies: "Dailies") -> "list[Row]":
    found: "list[Row]" = []
    for game in games:
        date = date_of(game.day)
        if game.fault:
            told = game.id, date, None, game.total, SET_ASIDE, game.record
            found.append(told + (None,) * len(_ADDED))
            continue
        is_attempt = game.is_attempt
        standing = REPEAT if is_attempt and dailies.is_repeat(game) else game.standing
        seated = game.results or game.own != game.record
        seat = (game.players.index(player) + 1, game.score_of(player)) if seated else (None, None)
        wrong = 1 if is_attempt and game.day in dailies.wrong else None
        sound = game.id, date, game.mode.key, game.total, standing, game.record
        found.append(sound + (game.rules or None,) + seat + (wrong,))
    return found


def _added(games: "Sequence[Row]") -> "list[int]":
    """Their places in a row."""
    rules = any(row[6] not in (None, "rollcall") for row in games)
    return [6] * rules + [7, 8] * any(row[7] for row in games) + [9] * any(row[9] for row in games)


def _cell(value: "str | int | None") -> str:
    text = "" if value is None else str(value)
    return '"%s"' % text.replace('"', '""') if "," in text or '"' in text else text


def as_csv(signature: str, games: "Sequence[Row]") -> str:
    """Excel reads it as UTF-8 only if it is saved with a byte order mark."""
    added, name = _added(games), _cell(guard_cell(signature))
    header = ["player"] + list(_FIELDS) + ["format"] + [_ADDED[at - 6] for at in added]
    lines = [",".join(header)]
    for row in games:
        record = guard_cell(str(row[5])) if row[4] == SET_ASIDE else row[5]  # it can be any text
        cells = list(row[:5]) + [record, FORMAT] + [row[at] for at in added]
        lines.append(name + "," + ",".join(map(_cell, cells)))
    return "\r\n".join(lines) + "\r\n"


def _value(value: "str | int | None") -> str:
    """A row is ASCII."""
    return str(value) if type(value) is int else json.dumps(value)


def as_json(signature: str, games: "Sequence[Row]") -> str:
    """One game a line, in ASCII."""
    places = list(range(len(_FIELDS))) + _added(games)
    form = "\n{%s}" % ", ".join(['"%s": %%s' % (_FIELDS + _ADDED)[at] for at in places])
    body = ",".join([form % tuple([_value(row[at]) for at in places]) for row in games])
    player = to_json(signature or None)
    return '{"format": "%s", "player": %s, "games": [%s\n]}\n' % (FORMAT, player, body)
