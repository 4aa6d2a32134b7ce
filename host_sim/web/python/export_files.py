"""The text of the CSV and JSON files that `rollcall export` writes. docs/scores.md has both.

MicroPython has no `csv`, and its `json` keeps neither the order of keys nor to ASCII.
"""

import json

from rollcall import calendar
from rollcall.sharing.cells import guard_cell, unguard_cell
from rollcall.sharing.logged import SET_ASIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Row = dict[str, str | int | None]

FORMAT = "rollcall-1"
LARGEST = 2_000_000  # bytes
MOST_GAMES = 5_000

_ALWAYS = ["id", "date", "mode", "score", "standing", "record"]
_READ = ("player", "id", "date", "score", "standing", "record", "seat", "format")
_REQUIRED = ("id", "date", "score", "record")
_MARK = "\ufeff"  # without it, Excel does not read a CSV file as UTF-8
_TOO_MANY = "a browser imports up to 5,000 games and 2 MB at a time. Split the file"


class BadFile(ValueError):
    """The whole file is refused, and nothing has changed. The message is for the player."""


def write_json(player: str, rows: "Sequence[Row]") -> str:
    fields = _ALWAYS + _added_fields(rows)
    games = [
        ", ".join(['"%s": %s' % (key, json.dumps(row[key])) for key in fields]) for row in rows
    ]
    name = "".join(map(_escaped, json.dumps(player or None)))
    body = ",".join(["\n{%s}" % game for game in games])
    return '{"format": "%s", "player": %s, "games": [%s\n]}\n' % (FORMAT, name, body)


def write_csv(player: str, rows: "Sequence[Row]") -> str:
    added, name = _added_fields(rows), guard_cell(player)
    lines = [",".join(["player"] + _ALWAYS + ["format"] + added)]
    for row in rows:
        cells = [name] + [_text(row[key]) for key in _ALWAYS]
        if row["standing"] == SET_ASIDE:  # its record can hold any text at all
            cells[-1] = guard_cell(cells[-1])
        lines.append(",".join(map(_quoted, cells + [FORMAT] + [_text(row[key]) for key in added])))
    return _MARK + "\r\n".join(lines) + "\r\n"


def read(text: str) -> "list[dict[str, str]]":
    """Each game's fields as text, and `where` it is. Raises BadFile for the whole file's fault."""
    if len(text) > LARGEST:
        raise BadFile(_TOO_MANY)
    if text.startswith("PK\x03\x04"):
        raise BadFile("this is a workbook or a zip file. Save the sheet as CSV, and import that")
    if "\0" in text or "\ufffd" in text:  # what the page makes of another encoding
        raise BadFile("the file is not UTF-8 text. Save it as CSV UTF-8, or export it again")
    text = text.replace(_MARK, "")
    if not text.strip():
        raise BadFile("the file is empty")
    return _json_rows(text) if text.lstrip().startswith("{") else _csv_rows(text)


def _added_fields(rows: "Sequence[Row]") -> "list[str]":
    rules = any(row["rules"] not in (None, "rollcall") for row in rows)
    return ["rules"] * rules + ["seat", "seat_score"] * any(row["seat"] for row in rows)


def _escaped(letter: str) -> str:
    code = ord(letter)
    if code > 0xFFFF:
        return "\\u%04x\\u%04x" % (0xD7C0 + (code >> 10), 0xDC00 + (code & 1023))
    return letter if code < 127 else "\\u%04x" % code


def _quoted(cell: str) -> str:
    return '"%s"' % cell.replace('"', '""') if "," in cell or '"' in cell else cell


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()


def _check_format(name: str) -> None:
    product, _, version = name.lower().partition("-")
    if product == "rollcall" and calendar.is_number(version) and int(version) > 1:
        raise BadFile("the export is in format %s, which needs a newer Roll Call" % name)


def _json_rows(text: str) -> "list[dict[str, str]]":
    try:
        export = json.loads(text)
    except (ValueError, RuntimeError):
        raise BadFile("the JSON is broken or cut short. Export it again")
    name, games = _text(export.get("format")), export.get("games")
    _check_format(name)
    if name.lower() != FORMAT or not isinstance(games, list):
        raise BadFile('this is not an export: it needs "format": "%s" and "games"' % FORMAT)
    if len(games) > MOST_GAMES:
        raise BadFile(_TOO_MANY)
    rows = []
    for number, game in enumerate(games, 1):
        row = {key: _text(game.get(key)) if isinstance(game, dict) else "" for key in _READ}
        row["player"], row["where"] = _text(export.get("player")), "game %d" % number
        rows.append(row)
    return rows


def _csv_rows(text: str) -> "list[dict[str, str]]":
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if len(lines) > 3 * MOST_GAMES:
        raise BadFile(_TOO_MANY)
    separator, header = _find_header(lines)
    rows = []
    for number, line in enumerate(lines, 1):
        cells = _cells(line, separator)
        if _is_header(cells):  # a sort can move it, and exports can be pasted together
            header = [cell.lower() for cell in cells]
            continue
        found = dict(zip(header, cells))
        row = {key: found.get(key, "") for key in _READ}
        if _is_game(line, cells, row):
            _check_format(row["format"])
            row["player"], row["record"] = unguard_cell(row["player"]), unguard_cell(row["record"])
            row["where"] = "row %d" % number
            rows.append(row)
    if len(rows) > MOST_GAMES:
        raise BadFile(_TOO_MANY)
    return rows


def _is_game(line: str, cells: "list[str]", row: "dict[str, str]") -> bool:
    """Other rows are titles, notes or totals. A game of a later format may have another id."""
    filled = len([cell for cell in cells if cell]) >= len(_REQUIRED)
    return "rc-" in line.lower() or filled and row["format"].lower().startswith("rollcall-")


def _is_header(cells: "list[str]") -> bool:
    names = [cell.lower() for cell in cells]
    return all(column in names for column in _REQUIRED)


def _find_header(lines: "list[str]") -> "tuple[str, list[str]]":
    for line in lines:
        for separator in ",;\t|" if "record" in line.lower() else "":
            if _is_header(_cells(line, separator)):
                return separator, _cells(line.lower(), separator)
    raise BadFile("this is not an export: no row names the columns " + ", ".join(_REQUIRED))


def _cells(line: str, separator: str) -> "list[str]":
    cells: "list[str]" = []
    inside = False
    for piece in line.split(separator):
        cells.append(cells.pop() + separator + piece if inside else piece)
        inside ^= piece.count('"') % 2 == 1
    cells = [cell.strip() for cell in cells]
    return [it[1:-1].replace('""', '"').strip() if it[:1] == '"' else it for it in cells]
