"""Reads a file that a user brings, whichever kind it is."""

from .backup import Backup, is_backup
from .exports import BadFile
from .exports.rows import csv_rows, json_rows, parsed_json
from .importing import Export
from .records import LINKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.calendar import Date

    from .people import Normalize

_MOST = 1000


def read(text: str, today: "Date", normalize: "Normalize") -> "Export | Backup":
    """Raises BadFile."""
    text = text.replace("\ufeff", "")
    if not text.strip():
        raise BadFile("the file is empty")
    if text.startswith("PK\x03\x04"):
        raise BadFile("this is a workbook or a zip file. Save the sheet as CSV, and import that")
    parsed = parsed_json(text)
    if is_backup(parsed):
        backup = Backup(parsed, today, normalize)
        _check(len(backup.people.members), len(backup.players()), len(backup.people.persons))
        return backup
    rows = csv_rows(text) if parsed is None else json_rows(parsed)
    _check(len({row.player for row in rows}))
    export = Export(rows, today)
    _check(len({claim.device for claim in export.claims if claim.serial != LINKED}))
    return export


def _check(*counts: int) -> None:
    if max(counts) > _MOST:
        raise BadFile("the file has over 1,000 devices or players. Split it")
