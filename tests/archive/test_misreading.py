"""A title is not taken for a format, and a date is not believed against the file's own proof."""

from pathlib import Path

import pytest

from tests.archive.fakes import daily, practice

HEADER = "player,id,date,mode,score,standing,record,format"


def export(*games, above=""):
    rows = [
        f"pal,rc-aa-{serial},{date},,{total},,{record},rollcall-1"
        for serial, (date, (_, total, record)) in enumerate(games, 1)
    ]
    Path("in.csv").write_text("\n".join([above, HEADER, *rows]))
    return "in.csv"


@pytest.mark.parametrize(
    "title", ["rollcall-2026-12-25,,,,,,,", "Rollcall-2 backup", "rollcall-2", ",,,,,,,rollcall-26"]
)
def test_a_title_is_no_format(pc, title):
    assert "Added 1 game" in pc.run("import", export(("2026-03-02", practice(0)), above=title))


def test_a_title_does_not_hide_that_the_header_is_missing(pc):
    path = Path(export(("2026-03-02", practice(0)), above="rollcall-2026-12-25,,"))
    path.write_text(path.read_text().replace(HEADER, ""))
    assert "the header is missing" in pc.run("import", path, status=1)


@pytest.mark.parametrize(
    ("told", "other"),
    [("2022-02-28", "2022-03-01"), ("2026-01-03", "2026-02-03"), ("46081", "46082")],
    ids=["four years out", "day and month swapped", "a day early"],
)
def test_a_misread_daily_keeps_the_other_dates_out(pc, told, other):
    games = [daily("2026-03-01"), practice(0), practice(1), daily("2026-03-03")]
    name = export(*zip([told, other, "", "2026-03-03"], games, strict=True))
    said = pc.run("import", name, status=1)
    assert f'row 3: refused: the date is "{told}"' in said
    assert f"row 4: refused: the file's dates can't be trusted: it gives \"{told}\"" in said
    assert pc.column("played") == [None, "2026-03-03"]


def test_misread_dates_do_not_replace_those_in_the_archive(pc):
    games = daily("2026-03-01"), practice(0)
    for dates in (["2026-03-01", "2026-03-02"], ["2026-01-03", "2026-02-03"]):
        pc.run("import", export(*zip(dates, games, strict=True)))
    assert pc.column("played") == ["2026-03-01", "2026-03-02"]


@pytest.mark.parametrize("first", [46082, 44620], ids=["from 1900", "from 1904"])
def test_a_daily_shows_from_when_days_are_counted(pc, first):
    pc.run("import", export((first, daily("2026-03-01")), (first + 1, practice(0))))
    assert pc.column("played") == ["2026-03-01", "2026-03-02"]


def test_with_no_daily_a_count_of_days_from_1904_is_not_guessed_at(pc, set_today):
    set_today("2026-06-01")
    pc.run("import", export((46083, practice(0))))
    said = pc.run("import", export((44621, practice(1))), status=1)
    assert "could be 2022-03-01 or 2026-03-02" in said and pc.column("played") == ["2026-03-02"]
