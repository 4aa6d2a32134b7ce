"""Finds an export's rows, however a spreadsheet or an editor has saved it.

Cells may be separated by commas, semicolons, tabs or bars. There may be titles, blank rows, notes,
games above the header, and columns moved or added. The caller decodes the file: a PC reads UTF-8,
UTF-16, UTF-32, and otherwise its code page or Windows-1252; a browser reads the first two.
"""

import json

from rollcall import calendar
from rollcall.play import MODES

from ..text import quote
from . import FORMAT, BadFile
from .cells import unguard_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_COLUMNS = ("id", "date", "score", "record", "player", "standing", "seat", "wrong_date", "format")
_REQUIRED = _COLUMNS[:4]
_SEPARATORS = ",;\t|"
_MARKS = [mark for mode in MODES for mark in mode.marks]
_LONGEST_CELL = 20  # lines


class Row:
    def __init__(self, where: str, cells: "list[str]") -> None:
        """`where` is as the user will look for it: "row 7" in a spreadsheet, "game 6" in JSON."""
        self.where = where
        self.id, self.date, self.score, self.record = cells[:4]
        self.player, self.standing, self.seat, self.wrong_date = cells[4:8]


def parsed_json(text: str) -> "Any":
    """None if it is not meant for JSON. One that was passed on in a chat comes in a code fence."""
    skipped, rest = 0, text
    while True:
        stripped = rest.lstrip()
        if not any(map(stripped.startswith, ("```", "//", "#"))) or skipped > _LONGEST_CELL:
            break
        skipped += rest.count("\n") - stripped.count("\n") + 1
        rest = stripped.partition("\n")[2]
    if not any(map("".join(stripped[:80].split()).startswith, ("{", "[{", "[]"))):
        return None
    try:
        return json.loads(rest.rstrip("`\r\n \x1a"))
    except RuntimeError:  # it is nested too deeply
        return []
    except ValueError as error:
        line, column = getattr(error, "lineno", 0), getattr(error, "colno", 0)
        where = "line %d, column %d: " % (line + skipped, column) if line else ""
        raise BadFile(where + "the JSON is broken or cut short. Export it again")


def text_of(value: object) -> str:
    return "" if value is None else str(value).strip()


def is_format(name: str, ours: str = FORMAT) -> bool:
    """Raises BadFile for a later version of it."""
    kind, _, version = name.lower().rpartition("-")
    known = kind == ours.rpartition("-")[0] and calendar.is_number(version)
    if known and int(version) > int(ours.rpartition("-")[2]):
        raise BadFile("the file is in the format %s, which needs a newer Roll Call" % name)
    return known


def json_rows(export: "Any") -> "list[Row]":
    """Raises BadFile for a fault of the whole file. The rows' own faults are left in them."""
    known = isinstance(export, dict) and is_format(text_of(export.get("format")))
    if not (known and isinstance(export.get("games"), list)):
        raise BadFile('this is not an export: it needs "format": "%s" and "games"' % FORMAT)
    rows = []
    for number, game in enumerate(export["games"], 1):
        fields = game if isinstance(game, dict) else {}
        row = Row("game %d" % number, [text_of(fields.get(key)) for key in _COLUMNS])
        row.player = row.player or text_of(export.get("player"))
        rows.append(row)
    return rows


def csv_rows(text: str) -> "list[Row]":
    """As json_rows()."""
    text = text.replace("\0", "").rstrip("\x1a")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    start, separator, header = _find_header(lines)
    places, rows = _places(header), []
    # A spreadsheet's sort can take the header along, so games may lie above it too.
    above = list(_whole_rows(lines[:start]))
    for number, line in enumerate(above + [""] + list(_whole_rows(lines[start + 1 :])), 1):
        cells = _cells(line, separator) if line else []
        picked = [cells[at] if 0 <= at < len(cells) else "" for at in places]
        id, record, version = picked[0], picked[3], picked[-1]
        if id.lower() == "id" and record.lower() == "record":  # exports pasted together
            places = _places([cell.lower() for cell in cells])
        elif version == FORMAT or id and record and number > start or _shows_a_game(line):
            is_format(version)  # other rows are titles, notes or totals
            picked[3], picked[4] = unguard_cell(record), unguard_cell(picked[4])
            rows.append(Row("row %d" % number, picked))
    return rows


def _ids_in(line: str) -> int:
    pieces = line.lower().split("rc-")
    follows = [not before[-1:].isalpha() and after[:1] for before, after in zip(pieces, pieces[1:])]
    return len([letter for letter in follows if letter and letter in "0123456789abcdef"])


def _shows_a_game(line: str) -> bool:
    rests = [line.partition(mark)[2].lstrip("SJY") for mark in _MARKS if line and mark in line]
    return any(calendar.is_number(rest[:1]) for rest in rests) or _ids_in(line) > 0


def _whole_rows(lines: "list[str]") -> "Iterator[str]":
    """Join a quoted cell's lines, but never two games: a stray quote spoils only its own row."""
    at = 0
    while at < len(lines):
        row, end = lines[at], at + 1
        if row.count('"') % 2:
            ahead = range(end, min(at + _LONGEST_CELL, len(lines)))
            last = ([index for index in ahead if lines[index].count('"') % 2] + [at])[0]
            joined = "\n".join(lines[at : last + 1])
            if _ids_in(joined) < 2:
                row, end = joined, last + 1
        yield row
        at = end


def _places(header: "list[str]") -> "list[int]":
    for column in _COLUMNS:
        if header.count(column) > 1:
            raise BadFile("two columns are called %s. Rename or remove one" % quote(column))
    return [header.index(column) if column in header else -1 for column in _COLUMNS]


def _cells(line: str, separator: str) -> "list[str]":
    if '"' not in line:
        return [cell.strip() for cell in line.split(separator)]
    cells: "list[list[str]]" = []
    inside = False
    for piece in line.split(separator):
        if not inside:
            cells.append([])
        if inside or piece.lstrip(" ").startswith('"'):
            inside ^= piece.count('"') % 2 == 1
        cells[-1].append(piece)
    whole = [separator.join(pieces).strip() for pieces in cells]
    return [it[1:-1].replace('""', '"').strip() if it[:1] == it[-1:] == '"' else it for it in whole]


def _find_header(lines: "list[str]") -> "tuple[int, str, list[str]]":
    """The header's index, its separator and its names."""
    nearest = list(_REQUIRED)
    for index, line in enumerate(lines):
        lower = line.lower()
        if "record" not in lower and "score" not in lower:
            continue
        for separator in _SEPARATORS:
            header = _cells(lower, separator)
            missing = [column for column in _REQUIRED if column not in header]
            if not missing:
                return index, separator, header
            nearest = missing if len(missing) < len(nearest) else nearest
        if len(nearest) > 2 and all(column in _words(lower) for column in _REQUIRED):
            nearest = []
    for line in lines:  # a newer format may have other columns
        for word in _words(line)[1:] if "rollcall-" in line.lower() else ():
            is_format(word * (len(word) < 13))  # a longer one is a title with a year
    if not nearest:
        raise BadFile(
            "each row is all in one column. Import the file as it was exported, or split the"
            " column at its commas (Data, Text to Columns) and save it as CSV"
        )
    if len(nearest) <= 2:
        raise BadFile("the header has no column called " + " or ".join(map(quote, nearest)))
    cause = "the header is missing" if any(map(_ids_in, lines)) else "this is not an export"
    raise BadFile("%s: no row names the columns %s" % (cause, ", ".join(_REQUIRED)))


def _words(line: str) -> "list[str]":
    """Its cells, whichever the separator is, and whatever is quoted."""
    for separator in _SEPARATORS:
        line = line.replace(separator, ",")
    return [word.strip(' "') for word in line.split(",")]
