"""Adds the games of an export to the archive, under the right player."""

import re
import sqlite3
import unicodedata
from dataclasses import dataclass, field

from ..errors import UserError
from . import intake, queries
from .dates import DateReader
from .export_file import RawRow
from .model import ME, REPEAT, SET_ASIDE, Claim
from .schema import transaction
from .text import player_name, printable, quote

_ID = re.compile(r"rc-([0-9a-f]{1,64})-([0-9]{1,9})")
_THOUSANDS = re.compile(r"(?<=^1)[,. '\u2019](?=[0-9]{3}(?:[.,]0+)?$)")  # a game is under 2,000
_NUMBER = re.compile(r"\+?[0-9]{1,9}(\.[0-9]*)?(e\+?0?[0-3])?", re.IGNORECASE)
_DAILY = re.compile(r"S1D([0-9]{4})([0-9]{2})([0-9]{2})")
_LONGEST_RECORD = 4000


@dataclass
class PlayerImport:
    added: int = 0
    known: int = 0
    moved: int = 0
    redated: int = 0


@dataclass
class Import:
    players: dict[str, PlayerImport] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)  # in the file's order
    faulty: int = 0  # the problems that a newer release won't solve
    named_after_file: bool = False


def import_rows(
    db: sqlite3.Connection, rows: list[RawRow], chosen: str | None, file_stem: str
) -> Import:
    """`chosen` is the player that the user named, if they did."""
    result = Import()
    problems: dict[int, str] = {}
    dates = DateReader((row.date, _daily_date(row)) for row in rows)
    signed: dict[str, list[tuple[int, Claim]]] = {}
    # Sorting in a spreadsheet must not change which of two Dailies was seen first.
    for index, row in sorted(enumerate(rows), key=lambda pair: pair[1].standing == REPEAT):
        try:
            signed.setdefault(chosen or row.player, []).append((index, _claim(db, row, dates)))
        except ValueError as error:
            problems[index] = f"refused: {error}"
            result.faulty += 1

    with transaction(db):
        for signature, found in signed.items():
            if not (claims := [claim for _, claim in found]):
                continue
            player = chosen or _whose(db, claims, signature)
            if not player:
                player, result.named_after_file = _name_after_file(db, file_stem), True
            player = queries.spelling(db, player) or player
            counts = result.players.setdefault(player, PlayerImport())
            if chosen:
                counts.moved += intake.reassign(db, player, claims)
            taken = intake.add(db, player, claims, imported=True)
            counts.added += taken.added
            counts.known += taken.known
            if taken.known:  # a date in the export's own spelling can't have been misread
                plain = [claim for index, claim in found if rows[index].date == claim.played]
                counts.redated += intake.correct_dates(db, plain)
            for index, claim in found:
                if why := taken.rejected.get(claim):
                    problems[index] = f"set aside: {printable(why.reason)}"
                    result.faulty += not why.newer and rows[index].standing != SET_ASIDE
    result.problems = [f"{rows[index].where}: {problems[index]}" for index in sorted(problems)]
    return result


def _daily_date(row: RawRow) -> str | None:
    match = _DAILY.match(row.record)
    return "-".join(match.groups()) if match and row.standing != SET_ASIDE else None


def _claim(db: sqlite3.Connection, row: RawRow, dates: DateReader) -> Claim:
    for column in ("id", "score", "record"):
        if not getattr(row, column):
            raise ValueError(f"it has no {column}")
    if not (name := _ID.fullmatch(row.id.lower())):
        raise ValueError(f"the id {quote(row.id)} is not one that `rollcall export` writes")
    total = _points(row.score)
    if len(row.record) > _LONGEST_RECORD or not (row.record.isascii() and row.record.isprintable()):
        raise ValueError(f"{quote(row.record)} is not a record")
    claim = Claim(name[1], int(name[2]), row.record, total, _daily_date(row))
    try:
        if claim.played:
            dates.check(row.date, claim.played)
            return claim
        return Claim(*claim[:4], dates.read(row.date))
    except ValueError:
        if intake.owner(db, claim):  # the archive has its date already
            return claim
        raise


def _points(text: str) -> int:
    """Also 254.00, 1,480 and 2.54E+02. A wrong reading can't get in, since replay checks it."""
    number = _THOUSANDS.sub("", unicodedata.normalize("NFKC", text)).replace(",", ".")
    if not _NUMBER.fullmatch(number) or not float(number).is_integer():
        raise ValueError(f"the score {quote(text)} is not a whole number of points")
    return int(float(number))


def _whose(db: sqlite3.Connection, claims: list[Claim], signature: str) -> str | None:
    """The player who has these games already, or signed the file, or has their handheld."""
    name = player_name(signature)
    if name.casefold() == ME:  # everyone is "me" to themselves
        name = ""
    if name and (known := queries.spelling(db, name)):
        return known
    # The newest first: saves that were copied for a friend share their oldest games.
    for index, claim in enumerate(reversed(claims)):
        if owner := intake.owner(db, claim):
            return name if name and owner == ME and index else owner
    if name:
        return name
    query = "SELECT player FROM games WHERE device = ? LIMIT 1"
    for device in dict.fromkeys(claim.device for claim in claims):
        if row := db.execute(query, [device]).fetchone():
            return str(row[0])
    return None


def _name_after_file(db: sqlite3.Connection, file_stem: str) -> str:
    name = player_name(file_stem)
    if not name or queries.spelling(db, name):
        raise UserError(
            "the file does not say whose games these are. Add --as NAME, or --as me for your own"
        )
    return name
