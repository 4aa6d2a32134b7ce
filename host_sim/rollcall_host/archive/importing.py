"""Adds the games of an export to the archive, under the right player."""

import re
import sqlite3
import unicodedata
from dataclasses import dataclass, field

from rollcall.errors import BadRecord
from rollcall.play.players_logged import GUEST, SIGNED
from rollcall.play.session import FIRST
from rollcall.sharing.logged import people_in

from . import exporters, intake, members, queries
from .dates import DateReader
from .export_file import RawRow
from .model import REPEAT, SET_ASIDE, SEVERAL, Claim
from .schema import transaction
from .text import player_name, printable, quote

_ID = re.compile(r"rc-([0-9a-f]{1,64})-([0-9]{1,9})")
_THOUSANDS = re.compile(r"(?<=^1)[,. '\u2019](?=[0-9]{3}(?:[.,]0+)?$)")  # a game is under 2,000
_NUMBER = re.compile(r"\+?[0-9]{1,9}(\.[0-9]*)?(e\+?0?[0-3])?", re.IGNORECASE)
_DAILY = re.compile(r"(?:P1:[0-9]+:)?S1D([0-9]{4})([0-9]{2})([0-9]{2})")
_SEAT = re.compile(r"\+?0*([1-9])(?:[.,]0*)?(?:e\+?0+)?", re.IGNORECASE)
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
    notes: list[str] = field(default_factory=list)


def import_rows(
    db: sqlite3.Connection, rows: list[RawRow], chosen: str | None, file_stem: str
) -> Import:
    """`chosen` is the player that the user named, if they did."""
    result = Import()
    problems: dict[int, str] = {}
    dates = DateReader((row.date, _daily_date(row)) for row in rows)
    signed: dict[str, list[tuple[int, Claim]]] = {}
    ids: dict[int, int | None] = {}
    # Sorting in a spreadsheet must not change which of two Dailies was seen first.
    for index, row in sorted(enumerate(rows), key=lambda pair: pair[1].standing == REPEAT):
        try:
            claim, ids[index] = _claim(db, row, dates), _own_id(row)
            signed.setdefault(chosen or row.player, []).append((index, claim))
        except ValueError as error:
            problems[index] = f"refused: {error}"
            result.faulty += 1

    with transaction(db):
        for signature, found in signed.items():
            claims = [claim for _, claim in found]
            own = {claim: id for index, claim in found if (id := ids[index])}
            player = chosen or exporters.whose(db, claims, own, signature) or _named(db, own)
            if not player:
                player, result.named_after_file = exporters.name_after_file(db, file_stem), True
            player = queries.spelling(db, player) or player
            counts, taken = _take(db, result, player, claims, own, signature, bool(chosen))
            if taken.known:  # a date in the export's own spelling can't have been misread
                plain = [claim for index, claim in found if rows[index].date == claim.played]
                counts.redated += intake.correct_dates(db, plain)
            for index, claim in found:
                if why := taken.rejected.get(claim):
                    problems[index] = f"set aside: {printable(why.reason)}"
                    result.faulty += not why.newer and rows[index].standing != SET_ASIDE
    result.problems = [f"{rows[index].where}: {problems[index]}" for index in sorted(problems)]
    return result


def _take(
    db: sqlite3.Connection,
    result: Import,
    player: str,
    claims: list[Claim],
    own: exporters.Own,
    signature: str,
    chosen: bool,
) -> tuple[PlayerImport, intake.Intake]:
    """Add one exporter's games, and count them for the players who end up with them."""
    moved = exporters.reassign(db, player, claims, own) if chosen else 0
    signed = {claim: id for claim, id in own.items() if id != FIRST}
    holders = {claim: exporters.holder(db, claim, id) for claim, id in signed.items()}
    before = intake.last_number(db)
    taken = intake.add(db, player, claims, imported=True, own=own)
    # A player who was found by their games may just have been renamed by the newer ones.
    named = player_name(signature).casefold() == player.casefold()
    settled = own if named else {claim: id for claim, id in own.items() if id == FIRST}
    result.notes += exporters.settle(db, player, settled, chosen)
    if signed and len(signed) == len(own):
        claim, id = signed.popitem()
        member = members.find(db, claim.device, id)
        player = member.player if member else player
    counts = result.players.setdefault(player, PlayerImport())
    counts.known += taken.known
    counts.moved += moved + sum(
        holder not in (None, exporters.holder(db, claim, own[claim]))
        for claim, holder in holders.items()
        if holder
    )
    for whose, games in intake.added_since(db, before).items():
        share = counts if whose == SEVERAL else result.players.setdefault(whose, PlayerImport())
        share.added += games
    return counts, taken


def _own_id(row: RawRow) -> int | None:
    """Which of its device's players the exporter was in this game, if the row tells."""
    if not row.record.startswith(SIGNED):
        return FIRST
    if not row.seat or row.standing == SET_ASIDE:
        return None
    try:
        people = people_in(row.record)
    except BadRecord:  # for which it will be set aside
        return None
    seat = _SEAT.fullmatch(unicodedata.normalize("NFKC", row.seat))
    if not seat or int(seat[1]) > len(people) or people[int(seat[1]) - 1].id == GUEST:
        raise ValueError(f"the seat {quote(row.seat)} is not that of one of the game's players")
    return people[int(seat[1]) - 1].id


def _named(db: sqlite3.Connection, own: exporters.Own) -> str | None:
    """What the newest game calls the exporter, unless that is a first player."""
    for claim, id in reversed(list(own.items())):
        if id != FIRST:
            return members.called(db, next(it for it in people_in(claim.record) if it.id == id))
    return None


def _daily_date(row: RawRow) -> str | None:
    match = _DAILY.match(row.record)
    return "-".join(match.groups()) if match and row.standing != SET_ASIDE else None


def _claim(db: sqlite3.Connection, row: RawRow, dates: DateReader) -> Claim:
    for column in ("id", "score", "record"):
        if not getattr(row, column):
            raise ValueError(f"it has no {column}")
    if not (name := _ID.fullmatch(row.id.lower())):
        raise ValueError(f"the id {quote(row.id)} is not one that `rollcall export` writes")
    total = points(row.score)
    if len(row.record) > _LONGEST_RECORD or not (row.record.isascii() and row.record.isprintable()):
        raise ValueError(f"{quote(row.record)} is not a record")
    claim = Claim(name[1], int(name[2]), row.record, total, _daily_date(row))
    try:
        if claim.played:
            dates.check(row.date, claim.played)
            return claim
        return Claim(*claim[:4], dates.read(row.date))
    except ValueError:
        if intake.owner(db, claim) is not None:  # the archive has its date already
            return claim
        raise


def points(text: str) -> int:
    """Also 254.00, 1,480 and 2.54E+02. A wrong reading can't get in, since replay checks it."""
    number = _THOUSANDS.sub("", unicodedata.normalize("NFKC", text)).replace(",", ".")
    if not _NUMBER.fullmatch(number) or not float(number).is_integer():
        raise ValueError(f"the score {quote(text)} is not a whole number of points")
    return int(float(number))
