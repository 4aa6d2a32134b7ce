"""Games that come as a link: reading one, and finding the games to compare it with."""

import re

from rollcall.history.as_log import is_repeat
from rollcall.history.records import REPLAY
from rollcall.sharing import reading
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record, prefix

from ..errors import UserError
from .keeper import Archive

_SIGN = re.compile(r"(?i)\W*(https?(:|%3A)|R1-)")


def is_shared(text: str) -> bool:
    """Whether it is meant for a link or a share, however damaged."""
    try:
        reading.read(text)
    except reading.BadLink as error:
        return error.kind not in (reading.NOT_A_LINK, reading.TOO_LONG) or bool(_SIGN.match(text))
    return True


def read(text: str) -> Record:
    try:
        return reading.read(text)
    except reading.BadLink as error:
        raise UserError(str(error)) from None


def on_same_dice(archive: Archive, record: Record) -> list[tuple[str, Record]]:
    """Each game on its table under its rules, with its player. Repeats and replays come last."""
    games = archive.beginning(prefix(record.table, record.game.rules.mark))
    games.sort(key=lambda game: (game.standing == REPLAY, is_repeat(archive, game)))
    return [(game.players[0], parse(game.own)) for game in games]
