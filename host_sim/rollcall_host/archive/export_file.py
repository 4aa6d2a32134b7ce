"""Reads an export into rows of text, however a spreadsheet or an editor has saved it."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from rollcall.sharing.cells import unguard_cell

from ..errors import UserError
from .export_text import GAME_ID
from .exporting import FORMAT, PRODUCT, VERSION
from .text import quote

_REQUIRED = ("id", "date", "score", "record")
_VERSION = re.compile(f"{PRODUCT}-([0-9]{{1,9}})", re.IGNORECASE)
_VERSION_CELL = re.compile(rf'(?i)[,;\t|] *"?({PRODUCT}-[0-9]{{1,3}})"? *(?:[,;\t|]|$)')
# JSON that was passed on in a chat comes in a code fence.
_JSON_START = re.compile(r"(?:\s*+(?:```|//|#)[^\n]*+)*+\s*+(?=\{|\[\s*[{\]])")
_GAME_SIGN = re.compile(r"\b(?:(?i:rc-[0-9a-f])|(?:S1D|[SJY]1P|C1[CT]|T1[PS][SJY])[0-9])")
_LONGEST_CELL = 20  # lines


class RawRow(NamedTuple):
    where: str  # as the user will look for it: "row 7" in a spreadsheet, "game 6" in JSON
    id: str
    date: str
    score: str
    record: str
    player: str
    standing: str
    seat: str


_COLUMNS = (*RawRow._fields[1:], "format")


def read_rows(text: str) -> list[RawRow]:
    """Raises UserError for a fault of the whole file. The rows' own faults are left in them."""
    if not text.strip():
        raise UserError("the file is empty")
    if start := _JSON_START.match(text):
        # Blank lines stand in for what was skipped, so that a fault's line number stays true.
        return list(_json_rows("\n" * start[0].count("\n") + text[start.end() :].rstrip("`\r\n ")))
    return list(_csv_rows(text))


def _check_format(name: str) -> None:
    match = _VERSION.fullmatch(name)
    if match and int(match[1]) > VERSION:
        raise UserError(
            f"the export is in format {match[0]}, and this rollcall reads up to {FORMAT}."
            " Install a newer rollcall"
        )


def _json_rows(text: str) -> Iterator[RawRow]:
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise UserError(
            f"line {error.lineno}, column {error.colno}: the JSON is broken ({cause})."
            " Export it again"
        ) from None
    except (RecursionError, ValueError):
        export = None
    name = _text(export.get("format")) if isinstance(export, dict) else ""
    _check_format(name)
    if not _VERSION.fullmatch(name) or not isinstance(export.get("games"), list):
        raise UserError(f'this is not an export: it needs "format": "{FORMAT}" and "games"')
    for number, game in enumerate(export["games"], 1):
        fields = {"player": export.get("player"), **(game if isinstance(game, dict) else {})}
        yield RawRow(f"game {number}", *(_text(fields.get(key)) for key in RawRow._fields[1:]))


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()


def _csv_rows(text: str) -> Iterator[RawRow]:
    lines = io.StringIO(text.replace("\0", "").rstrip("\x1a"), newline=None).readlines()
    start, separator, header = _find_header(lines)
    places = _places(header)
    # A spreadsheet's sort can take the header along, so games may lie above it too.
    rows = chain(_whole_rows(lines[:start]), [""], _whole_rows(lines[start + 1 :]))
    for number, line in enumerate(rows, 1):
        cells = _cells(line, separator)
        picked = [cells[at] if at is not None and at < len(cells) else "" for at in places]
        name, _, _, record, *_, version = picked
        if name.lower() == "id" and record.lower() == "record":  # exports pasted together
            places = _places([cell.lower() for cell in cells])
        elif version == FORMAT or _GAME_SIGN.search(line) or name and record and number > start:
            if version != FORMAT:
                _check_format(version)
            picked[3:5] = map(unguard_cell, picked[3:5])  # other rows are titles, notes or totals
            yield RawRow(f"row {number}", *picked[:-1])


def _whole_rows(lines: list[str]) -> Iterator[str]:
    """Join a quoted cell's lines, but never two games: a stray quote spoils only its own row."""
    at = 0
    while at < len(lines):
        row, end = lines[at], at + 1
        if row.count('"') % 2:
            ahead = range(end, min(at + _LONGEST_CELL, len(lines)))
            last = next((index for index in ahead if lines[index].count('"') % 2), at)
            if len(GAME_ID.findall(joined := "".join(lines[at : last + 1]))) < 2:
                row, end = joined, last + 1
        yield row
        at = end


def _places(header: list[str]) -> list[int | None]:
    for column in _COLUMNS:
        if header.count(column) > 1:
            raise UserError(f"two columns are called {quote(column)}. Rename or remove one")
    return [header.index(column) if column in header else None for column in _COLUMNS]


def _cells(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:  # a cell of absurd length
        cells = line.split(separator)
    return [cell.strip() for cell in cells]


def _find_header(lines: list[str]) -> tuple[int, str, list[str]]:
    """The header's index, its separator and its names."""
    nearest: list[str] = list(_REQUIRED)
    for index, line in enumerate(lines):
        if "record" not in (lower := line.lower()) and "score" not in lower:
            continue
        for separator in ",;\t|":
            header = _cells(lower, separator)
            missing = [column for column in _REQUIRED if column not in header]
            if not missing:
                return index, separator, header
            nearest = min(nearest, missing, key=len)
        if len(nearest) > 2 and set(_REQUIRED) <= set(re.findall(r"\w+", lower)):
            nearest = []
    for line in lines:  # a newer format may have other columns
        if version := _VERSION_CELL.search(line):
            _check_format(version[1])
    if not nearest:
        raise UserError(
            "each row is all in one column. Import the file as it was exported, or split the"
            " column at its commas (Data, Text to Columns) and save it as CSV"
        )
    if len(nearest) <= 2:
        raise UserError(f"the header has no column called {' or '.join(map(quote, nearest))}")
    cause = "the header is missing" if any(map(GAME_ID.search, lines)) else "this is not an export"
    raise UserError(
        f"{cause}: no row names the columns {', '.join(_REQUIRED)}. Make one with `rollcall export`"
    )
