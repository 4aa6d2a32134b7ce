"""Games that come as a link: reading one, keeping it, and finding the games to compare it with."""

import re
import sqlite3

from rollcall import calendar
from rollcall.sharing import reading
from rollcall.sharing.logged import LINKED, device_for
from rollcall.sheet.parsing import parse
from rollcall.sheet.record import Record, prefix

from ..errors import UserError
from .export_file import RawRow
from .importing import Import, import_rows
from .model import REPLAY, bare, game_id, modes_of

_NAMELESS = "Friend"  # whose a game is until --as says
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


def keep(db: sqlite3.Connection, record: Record, chosen: str | None) -> Import:
    """For the `chosen` player, or else whoever has the very game, or else for "Friend"."""
    text = record.text()
    holders = [player for player, game in on_same_dice(db, record) if game.text() == text]
    date = calendar.iso(record.date) if record.date else ""
    id, total = game_id(device_for(text), LINKED), str(record.game.total)
    row = RawRow("the link", id, date, total, text, "", "", "")
    result = import_rows(db, [row], chosen or next(iter(holders), _NAMELESS), "")
    result.named_after_file = not chosen and not holders
    return result


def on_same_dice(db: sqlite3.Connection, record: Record) -> list[tuple[str, Record]]:
    """Each game on its table under its rules, with its player. Replays come last."""
    head = prefix(record.table, record.game.rules.mark)
    query = f"""SELECT player, record FROM games WHERE instr(record, ?) AND {modes_of("sheet")}
                ORDER BY standing = '{REPLAY}', number"""
    found = [(player, bare(text)) for player, text in db.execute(query, [head])]
    return [(player, parse(text)) for player, text in found if text.startswith(head)]
