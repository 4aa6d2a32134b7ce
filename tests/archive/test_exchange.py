"""`rollcall export` and `rollcall import`."""

import csv
import datetime
import io
import json
import os
import random
from pathlib import Path

import pytest

from rollcall import calendar
from rollcall.history.exports.cells import guard_cell, unguard_cell
from rollcall.history.exports.dates import DateReader
from rollcall.history.exports.writing import date_of
from rollcall.store.upkeep.blank import blank_image
from rollcall_host.archive import export_text
from tests.archive.fakes import FakeHandheld, daily, practice

GAMES = [daily("2026-03-01"), practice(1, "2026-03-02"), practice(2), daily("2026-03-04", rounds=3)]
DATES = ["2026-03-01", "2026-03-02", None, "2026-03-04"]
NAME = "fri\u00e9nd"


@pytest.fixture
def export(other_pc):
    other_pc.pull(GAMES)
    return other_pc.run("export", "--as", NAME).replace("\r\n", "\n")


def write(content, name="in.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


@pytest.mark.parametrize("name", ["out.csv", "out.json"])
def test_round_trip_without_duplicates(pc, other_pc, export, name):
    other_pc.run("export", name)
    assert "Added 0 games for me" in other_pc.run("import", name)
    assert "Added 4 games for me" in pc.run("import", name, "--as", "Me")
    assert "Added 0 games for me" in pc.run("import", name)
    assert pc.run("export") == other_pc.run("export")
    assert "Pulled 0 new games" in pc.pull(GAMES)


def test_an_empty_export(pc):
    for name in ("out.csv", "out.json"):
        pc.run("export", name)
        assert "holds no games" in pc.run("import", name)


def test_friends_games_stay_out_of_my_figures_and_my_export(pc, export):
    pc.pull(FakeHandheld([daily("2026-03-01", 5)], "aa"))
    pc.run("import", write(export))
    assert pc.column("standing")[:2] == ["counted", "counted"]
    assert "Practice" not in pc.run("scores") and "Daily of 1 Mar 2026: " in pc.out
    assert "Practice: 2 games" in pc.run("scores", "--player", NAME.upper())
    assert f"played by {NAME}" in pc.run("review", "--player", NAME)
    assert pc.run("export").count("rc-") == 1


def test_whose_games_they_are(pc, other_pc, export):
    other_pc.run("export", "friend.csv")
    assert "Add --as NAME" in pc.run("import", "friend.csv", status=1) and not pc.column("number")
    assert "for friend" in pc.run("import", "friend.csv", "--as", "friend")
    assert "Moved 4 games to rival" in pc.run("import", "friend.csv", "--as", "rival")
    other_pc.pull(FakeHandheld([practice(9)], "bb"))
    other_pc.run("export", "later.csv")
    assert "Added 1 game for rival" in pc.run("import", "later.csv")
    other_pc.run("import", "later.csv", "--as", "rival")
    assert set(other_pc.column("player")) == {"me"}


def test_a_file_cannot_make_itself_mine(pc, export):
    unsigned = export.replace(NAME, "me")
    assert "Add --as NAME" in pc.run("import", write(unsigned, "me.csv"), status=1)
    assert "for friend" in pc.run("import", write(unsigned), "--as", "friend")
    stranger = unsigned.replace("12e45678", "bb")
    assert "Add --as NAME" in pc.run("import", write(stranger, "friend.csv"), status=1)


def test_a_friend_who_was_given_a_copy_of_my_saves(pc, export):
    pc.pull(GAMES[:2])
    pc.run("import", write(export))
    assert pc.column("player") == ["me", "me", NAME, NAME]


def test_sorting_does_not_change_which_daily_counts(pc, other_pc, export):
    other_pc.pull(FakeHandheld([daily("2026-03-01", 7)], "bb"))
    header, *rows = other_pc.run("export").splitlines()
    pc.run("import", write("\n".join([header, *reversed(rows)])), "--as", "me")
    query = "SELECT total FROM games WHERE standing = 'repeat'"
    higher = max(GAMES[0][1], daily("2026-03-01", 7)[1])
    assert pc.sql(query) == other_pc.sql(query) == [(higher,)]


def rewritten(text, change=lambda row: row, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(map(change, csv.reader(io.StringIO(text))))
    return out.getvalue()


def dated(text, spell):
    for day in (1, 2, 4):
        text = rewritten(
            text, lambda r, d=day: [spell(d) if c == f"2026-03-0{d}" else c for c in r]
        )
    return text


SAVED_AS = {
    "semicolons": lambda text: rewritten(text, delimiter=";"),
    "separator hint": lambda text: "sep=;\n" + rewritten(text, delimiter=";"),
    "unicode text": lambda text: rewritten(text, delimiter="\t").encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: text.encode("cp1252"),
    "old mac lines": lambda text: text.replace("\n", "\r"),
    "all quoted": lambda text: rewritten(text, quoting=csv.QUOTE_ALL),
    "padded": lambda text: text.replace(",", " , "),
    "titles": lambda text: "My scores, March\n\n,,,\n" + text.replace("\n", "\n,,,,\n\n"),
    "total row": lambda text: text + "Total,,,,412,,,\n",
    "moved columns": lambda text: rewritten(text, lambda row: ["note", *reversed(row)]),
    "capitals": lambda text: text.replace("id,date,mode,score", "ID,Date,Mode,Score"),
    "decimals": lambda text: text.replace(f",{GAMES[0][1]},", f',"{GAMES[0][1]},00",'),
    "exponent": lambda text: text.replace(f",{GAMES[0][1]},", f",{GAMES[0][1]:.2E},"),
    "long notes": lambda text: rewritten(text, lambda row: ["x", *row]).replace(
        f"x,{NAME}", f'"two\nlines",{NAME}'
    ),
    "stray quotes": lambda text: text.replace("rollcall-1", 'rollcall-1,"'),
    "pasted twice": lambda text: text + text,
    "day first": lambda text: dated(text, lambda day: f"0{day}/03/2026"),
    "month first": lambda text: dated(text, lambda day: f"3/{day}/26 0:00"),
    "year first": lambda text: dated(text, lambda day: f"26/3/{day}"),
    "dots": lambda text: dated(text, lambda day: f"{day}.3.2026"),
    "month names": lambda text: dated(text, lambda day: f"March {day}, 2026"),
    "short names": lambda text: dated(text, lambda day: f"0{day}-Mar-26"),
    "weekdays": lambda text: dated(text, lambda day: f"Mon 0{day}/03/2026"),
    "year and name first": lambda text: dated(text, lambda day: f"26-Mar-0{day}"),
    "compact": lambda text: dated(text, lambda day: f"2026030{day}T120000"),
    "with a zone": lambda text: dated(text, lambda day: f"2026-03-0{day}T23:00:00.000-08:00"),
    "header last": lambda text: "\n".join([*text.splitlines()[1:], text.splitlines()[0]]),
    "many titles": lambda text: "My record, my score, and so on, by, date, id\n" * 300 + text,
    "utf-32": lambda text: text.encode("utf-32"),
    "day counts": lambda text: dated(text, lambda day: str(46081 + day)),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_as_a_spreadsheet_saves_it(pc, export, form):
    assert f"Added 4 games for {NAME}" in pc.run("import", write(SAVED_AS[form](export)))
    assert pc.column("played") == DATES and not pc.err


def test_json_from_a_chat(pc, other_pc, export):
    text = other_pc.run("export", "--format", "json", "--as", NAME)
    assert "Added 4 games" in pc.run("import", write(f"```json\n{text}```\n"))


def read(text, *others):
    today = calendar.day_number(datetime.date.today().timetuple()[:3])
    return date_of(DateReader([(cell, 0) for cell in (text, *others)], today).read(text))


@pytest.mark.parametrize(
    "text, date",
    [("26-03-02", "2026-03-02"), ("26.03.02", "2026-03-02"), ("26-Mar-02", "2026-03-02")]
    + [("13/02/26", "2026-02-13"), ("2/13/26", "2026-02-13"), ("02-Mar-26", "2026-03-02")]
    + [("02.03.26", "2026-03-02"), ("28/02/26", "2026-02-28"), ("March 2, 26", "2026-03-02")],
)
def test_a_short_year_is_one_in_which_games_were_played(set_today, text, date):
    set_today("2026-12-25")
    assert read(text) == date


def test_a_short_year_that_could_be_either_end(set_today):
    set_today("2028-06-01")
    for text in ("27-03-26", "27.03.26", "27-Mar-26", "13/02/14"):
        with pytest.raises(ValueError, match=r"could be 20\d\d-0.-.. or 20"):
            read(text)
    assert read("27-03-26", "27-03-01") == read("27-Mar-26", "27-Mar-01") == "2027-03-26"
    assert read("27-03-26", "13-03-26") == "2026-03-27"


def test_a_clean_export_corrects_an_imported_date_but_not_a_pulled_one(pc, other_pc, export):
    wrong = export.replace("2026-03-02", "2002-03-26")
    pc.run("import", write(wrong))
    assert "Changed the date of 1 game" in pc.run("import", write(export))
    assert "Changed" not in pc.run("import", write(export.replace("2026-03-02", "")))
    assert "Changed" not in other_pc.run("import", write(wrong))
    assert pc.column("played") == other_pc.column("played") == DATES


def test_games_above_the_header_are_taken_or_named(pc, export):
    header, *rows = export.splitlines()
    sort = [rows[0], rows[1].replace("rc-", "x"), *[rows[2]] * 300, header, rows[3]]
    said = pc.run("import", write("\n".join(sort)), status=1)
    assert "Added 3 games" in said and "row 2: refused: the id" in said


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("beside", [[], ["", "note"]])
def test_a_file_that_was_opened_as_one_column(pc, export, separator, beside):
    text = rewritten(
        export, lambda row: [",".join(row), *beside], delimiter=separator, quoting=csv.QUOTE_ALL
    )
    assert "all in one column" in pc.run("import", write(text), status=1)


def test_only_the_first_few_bad_rows_are_listed(pc, export):
    pc.run("import", write(export + ",rc-aa-1,,,lots,,S1P0,\n" * 500), status=1)
    assert pc.err.count("refused") == 10 and "And 490 more" in pc.err and "500 of 504" in pc.err


def test_a_file_past_a_limit_is_refused_whole(pc, export):
    os.truncate(write(export), 3 * export_text.LARGEST)
    assert "over 100 MB" in pc.run("import", "in.csv", status=1)
    assert "over 2,000,000 lines" in pc.run("import", write(export + "\r" * 2_000_001), status=1)
    noise = random.Random(0).randbytes(1_100_000)
    assert "no game in its first megabyte" in pc.run("import", write(noise), status=1)
    assert not pc.folder.exists()


def test_a_date_is_never_guessed():
    assert read("01/02/2026", "13/02/2026") == read("01.02.2026") == "2026-02-01"
    assert read("01/02/2026", "02/13/2026") == "2026-01-02"
    for others in ([], ["02/02/2026"], ["13/02/2026", "02/13/2026"]):
        with pytest.raises(ValueError, match="could be 2026-01-02 or 2026-02-01"):
            read("01/02/2026", *others)
    with pytest.raises(ValueError, match="could be"):
        read("Monday, 01/02/2026")
    for text in ("March 2026", "2-Mar", "2026-02-30", "1999-12-31", "####", "9" * 50 + "abc"):
        with pytest.raises(ValueError, match="is not a date"):
            read(text)


@pytest.mark.parametrize(
    "column, value, cause",
    [
        ("score", "999", "set aside: the score is given as 999"),
        ("score", "1 480", "set aside: the score is given as 1480"),
        ("score", "lots", 'refused: the score "lots"'),
        ("score", "12.5", 'refused: the score "12.5"'),
        ("score", "9" * 30, "refused: the score"),
        ("id", "1.2E+45", 'refused: the id "1.2E+45"'),
        ("id", "", "refused: it has no id"),
        ("record", "", "refused: it has no record"),
        ("record", "S1D20260301-AA", "set aside: move 2 is illegal"),
        ("record", "S1\x1b[2J", "is not a record"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_kept(pc, export, column, value, cause):
    rows = list(csv.reader(io.StringIO(export)))
    rows[1][rows[0].index(column)] = value
    said = pc.run("import", write("Title\n" + "\n".join(map(",".join, rows))), status=1)
    assert "in.csv, row 3: " in said and cause in said and "\x1b" not in said
    assert len(pc.column("number")) == 3
    assert "Added 1 game" in pc.run("import", write(export))


def test_a_later_kind_of_game_is_kept_for_later(pc, export):
    name = write(export + f"{NAME},rc-bb-1,,cards,21,counted,C2x-throws,rollcall-1\n")
    for _ in range(2):
        assert "row 6: set aside: a record of kind C2" in pc.run("import", name)
    assert pc.sql("SELECT record FROM set_aside") == [("C2x-throws",)]


@pytest.mark.parametrize(
    "content, cause",
    [
        (b"", "is empty"),
        (b"PK\x03\x04...", "Save the sheet as CSV"),
        (bytes(range(256)), "not an export"),
        (b"name,age\nx,1\n", "not an export"),
        (b"x,rc-aa-1,,practice,66\n", "the header is missing"),
        (b"id,date,score\n", 'no column called "record"'),
        (b"id,date,score,score,record\n", 'two columns are called "score"'),
        (b'{"format": "rollcall-1", "games": [', "line 1, column 36"),
        (b'{"format": "rollcall-1", "games": [7]}', "game 1: refused"),
        (b'{"games": []}', "not an export"),
        (b'{"a":' * 5000, "not an export"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_export(pc, content, cause):
    assert cause in pc.run("import", write(content), status=1)


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@x", "a;=1", 'a,"=1', "'=x", "'tis", "x'); DROP TABLE games;--"]
)
def test_a_name_stays_text(pc, other_pc, export, name):
    assert unguard_cell(guard_cell(name)) == name
    text = other_pc.run("export", f"--as={name}")
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    pc.run("import", write(text))
    assert set(pc.column("player")) == {name}


def test_a_name_cannot_steer_the_terminal(pc, other_pc, export):
    data = json.loads(other_pc.run("export", "--format", "json"))
    data["player"] = "fri\x1b\x9b\u202e\ud800end\r\n2"
    assert "for friend 2." in pc.run("import", write(json.dumps(data)))


def test_export_will_not_write_over_the_archive(pc):
    pc.pull(GAMES)
    for command in ("export", "report"):
        assert "it was kept" in pc.run(command, pc.archive, status=1)
        assert "it was kept" in pc.run(command, write(blank_image(), "rollcall.dat"), status=1)
        pc.run(command, write("notes".encode("utf-16"), "notes.txt"))
        assert "no folder" in pc.run(command, "missing/out", status=1)
    assert len(pc.column("number")) == 4
