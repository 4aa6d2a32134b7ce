"""Reads a file that a user brings, whichever kind it is."""

from .backup import Backup, is_backup
from .exports import BadFile
from .exports.rows import csv_rows, json_rows, parsed_json
from .importing import Export

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollcall.calendar import Date

    from .people import Normalize


def read(text: str, today: "Date", normalize: "Normalize") -> "Export | Backup":
    """Raises BadFile."""
    text = text.replace("\ufeff", "")
    if not text.strip():
        raise BadFile("the file is empty")
    if text.startswith("PK\x03\x04"):
        raise BadFile("this is a workbook or a zip file. Save the sheet as CSV, and import that")
    parsed = parsed_json(text)
    if is_backup(parsed):
        return Backup(parsed, today, normalize)
    return Export(csv_rows(text) if parsed is None else json_rows(parsed), today)
