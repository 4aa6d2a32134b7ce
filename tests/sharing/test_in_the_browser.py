"""Games between the browser's Python and the real `rollcall export` and `import`."""

import csv
import datetime
import io
import json
import sys
from pathlib import Path

import pytest

from rollcall import calendar
from rollcall.sharing.link import link
from rollcall.sheet.parsing import parse
from rollcall_host.archive import open_archive, statistics
from tests.archive.fakes import FakeHandheld, daily, practice
from tests.archive.household import Household, SharedHandheld, everything
from tests.engine.test_micropython import ROOT, output

FIXTURES = ROOT / "tests/fixtures"
FILES = ("exchange", "export_files", "friends", "holdings", "ordering", "page_store")
VISIT = Path(__file__).with_name("visit.py").read_text()
TODAY = "2026-03-05"


class Browser:
    """Each call is a new visit, with only the saved text carried over."""

    def __init__(self, run, script):
        self.saved, self._run, self._script = "", run, script

    def __call__(self, *steps, today=TODAY):
        steps = [[step] if isinstance(step, str) else step for step in steps]
        request = json.dumps([self.saved, calendar.parse(today), steps], ensure_ascii=False)
        self._script.write_text(f"{VISIT}\nvisit({request!r})", encoding="utf-8")
        self.saved, answers = json.loads("".join(self._run(self._script)))
        return answers


@pytest.fixture(params=["cpython", "micropython"])
def browser(request, tmp_path, set_today):
    set_today(TODAY)
    if request.param == "cpython":
        return Browser(lambda script: output(sys.executable, script), tmp_path / "visit.py")
    run = request.getfixturevalue("micropython")
    files = [f"host_sim/web/python/{name}.py" for name in FILES]
    return Browser(lambda script: run(script, *files), tmp_path / "visit.py")


def text_of(path):
    return Path(path).read_bytes().decode()


def exported(pc, kind="json", *flags):
    pc.run("export", f"out.{kind}", *flags)
    return text_of(f"out.{kind}")


def imported(pc, text, *flags):
    Path("in.txt").write_bytes(text.encode())
    return pc.run("import", "in.txt", *flags)


def figures(pc, player="me"):
    with open_archive(pc.folder) as db:
        tallies = statistics.tallies(db, player) | statistics.under_other_rules(db, player)
        found = {
            key: [games, round(games * mean), best] for key, (games, mean, best) in tallies.items()
        }
        rows = [row for rows in statistics.wins(db).values() for row in rows if row[0] == player]
        return found | {
            "streaks": list(statistics.streaks_of(db, player, datetime.date.fromisoformat(TODAY))),
            "wins": [sum(row.games for row in rows), sum(row.won for row in rows)],
        }


def link_of(game):
    return link(parse(game[2]), "https://example.org/")


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_a_streak_played_on_both_comes_out_the_same_on_both(browser, pc, kind):
    games = [daily("2026-03-01"), daily("2026-03-02"), daily("2026-03-04"), practice(1)]
    pc.pull([*games, practice(2, flags="a"), daily("2026-03-04", 1, flags="r")])
    browser("daily", ("practice", "000003", "yatzy"), today="2026-03-03")
    browser("daily", ("practice", "000004"))
    said, mine, file = browser(("load", exported(pc, kind)), "figures", ("export", kind))
    assert said == ["Added 6 games."] and mine["streaks"] == [5, 5]
    assert "Added 4 games for me; the archive already had 6." in imported(pc, file, "--as", "me")
    assert figures(pc) == mine
    before = browser.saved
    assert browser(("load", exported(pc, kind))) == [
        ["Added 0 games; this browser already had 10."]
    ]
    assert json.loads(browser.saved) == json.loads(before)
    assert browser("daily", "figures", today="2026-03-06")[1]["streaks"] == [6, 6]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("export-v1*")), ids=lambda path: path.name)
def test_a_released_export_leaves_byte_for_byte_as_it_came(browser, pc, path):
    name, text = "Ann" if "players" in path.name else "friend", text_of(path)
    steps = ("load", text), ("load", text), "figures", ("player", name), "figures"
    *_, first, _, theirs, file = browser(*steps, ("export", path.suffix[1:]))
    assert file == text
    assert first == {"streaks": [0, 0], "wins": [0, 0]}
    imported(pc, text)
    assert theirs == figures(pc, name)


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_the_browser_writes_the_very_file_that_the_pc_does(browser, pc, kind):
    name = '=Zoë, "\U0001f3b2"; +1'
    browser("daily", ("player", "Ann"), "daily", ("practice", "000001", "joker"), "party")
    mine, first, _, hers, second = browser(
        "figures", ("export", kind, name), ("player", "Ann"), "figures", ("export", kind)
    )
    imported(pc, first, "--as", "me")
    imported(pc, second)
    assert (exported(pc, kind, "--as", name), figures(pc)) == (first, mine)
    assert figures(pc, "Ann") == hers
    assert sorted(exported(pc, kind, "--player", "Ann").replace("},", "}").splitlines()) == sorted(
        second.replace("},", "}").splitlines()
    )


def test_a_households_players_are_kept_apart(browser, pc):
    pc.pull(SharedHandheld(everything(Household("Tom", "Ann", "Bob"))))
    files = {name: exported(pc, "json", "--player", name) for name in ("me", "Ann", "Bob")}
    browser(*[("load", file) for file in files.values()])
    for name, file in files.items():
        seat = ("player", "Player 1" if name == "me" else name)
        assert browser(seat, "figures", ("export", "json"))[1:] == [figures(pc, name), file]
    said = browser(("load", files["Ann"], 1))[0]
    assert said == ["Added 0 games; this browser already had 5.", "The games of Ann stay theirs."]


def test_a_second_attempt_at_a_date_does_not_count(browser, pc):
    pc.pull([daily(TODAY)])
    played, before = browser("daily", "figures")
    _, after, total, file = browser(
        ("load", exported(pc)), "figures", "todays_total", ("export", "json")
    )
    assert after == before and total == parse(played).game.total
    assert [game["standing"] for game in json.loads(file)["games"]] == ["counted", "repeat"]


def test_a_daily_in_progress_is_never_counted_out_of_turn(browser, pc):
    pc.pull([daily(TODAY)])
    browser("start", "roll", today="2026-03-04")
    before = json.loads(browser.saved)
    assert "first finish the Daily of 4 March" in browser(("load", exported(pc)))[0]
    assert json.loads(browser.saved) == before
    _, _, said, played, after = browser(
        "daily", "start", ("load", exported(pc)), "daily", "figures"
    )
    assert "is a replay" in said[1] and parse(played).replay
    assert after["streaks"] == [2, 2] and after["daily"][0] == 2


def test_a_date_set_by_mistake_or_given_up_is_as_on_the_pc(browser, pc):
    pc.pull([daily("2098-01-01"), daily("2026-03-03"), daily("2026-03-04", rounds=3)])
    assert browser(("load", exported(pc)), "figures", "start")[1:] == [figures(pc), False]


def test_todays_daily_is_still_found_after_a_large_import(browser, pc):
    pc.pull([practice(code) for code in range(300)])
    played, _, total = browser("daily", ("load", exported(pc)), "todays_total")
    assert total == parse(played).game.total


def test_the_sort_for_long_lists_is_pythons_own(browser):
    keys = [70_000, 0, 256, 255, 70_000, 1, 65_536, 0, 256]
    expected = sorted(range(len(keys)), key=keys.__getitem__)
    assert browser(("order", keys), ("order", [])) == [expected, []]


def test_a_spreadsheets_save_is_read(browser):
    header, *rows = csv.reader(io.StringIO(text_of(FIXTURES / "export-v1-players.csv")[1:]))
    saved = io.StringIO()
    table = [["My games"], [], [name.title() for name in header[::-1]], *[it[::-1] for it in rows]]
    csv.writer(saved, delimiter=";", quoting=csv.QUOTE_ALL, lineterminator="\r").writerows(table)
    assert browser(("load", saved.getvalue())) == [["Added 5 games for Ann."]]


def test_a_bad_row_is_named_and_the_others_are_kept(browser):
    text = (
        text_of(FIXTURES / "export-v1.csv").replace(",66,", ",99,").replace("2026-03-13", "3/1/26")
    )
    said = browser(("load", text.replace("rc-00c0", "rc-zz"), 1))[0]
    assert said[:2] == [
        "Added 4 games.",
        "row 3: set aside: the score is given as 99, but the moves make 66",
    ]
    assert [line[:24] for line in said[2:]] == [
        "row 5: refused: the date",
        'row 8: refused: the id "',
        "row 9: set aside: a reco",
    ]


def test_a_bad_file_is_refused_whole(browser):
    good, table = (text_of(FIXTURES / f"export-v1.{kind}") for kind in ("json", "csv"))
    causes = {
        " ": "empty",
        good[:-30]: "broken or cut short",
        good.replace("rollcall-1", "rollcall-2"): "newer",
        table.replace("rollcall-1", "rollcall-2"): "newer",
        table.replace("friend", "Bob", 1): "several players",
        '{"games": []}': "not an export",
        "a,b\n1,2": "not an export",
        "PK\x03\x04": "workbook",
        "i\0d\0": "UTF-8",
        table.replace("friend", "Zo\ufffd"): "UTF-8",
        json.dumps({"format": "rollcall-1", "games": [0] * 5_001}): "5,000 games",
        good.replace("friend", "A name that is far too long"): "Choose a player",
    }
    for said, cause in zip(
        browser(*[("load", text) for text in causes]), causes.values(), strict=True
    ):
        assert said.startswith("refused: ") and cause in said
    assert not json.loads(browser.saved)["values"]


def test_ones_own_link_counts_once_however_else_it_arrives(browser, pc, other_pc):
    games = [daily("2026-03-04"), practice(5)]
    browser("daily")
    links = [("own", link_of(game)) for game in games]
    *said, mine, file = browser(*links, links[0], "figures", ("export", "csv"))
    assert said == [
        ["Added 1 game."],
        ["Added 1 game."],
        ["Added 0 games; this browser already had 1."],
    ]
    assert mine["streaks"] == [2, 2]
    pc.pull(FakeHandheld(games))
    assert "Added 1 game for me" in imported(pc, file, "--as", "me")
    assert figures(pc) == mine
    said, after, file = browser(("load", exported(pc)), "figures", ("export", "json"))
    assert (said, after) == (["Added 0 games; this browser already had 3."], mine)
    assert '-0"' not in file
    assert "does not count" in browser(("own", link_of(daily("2026-03-04", 1))))[0][1]
    assert browser("figures") == [mine]


def test_a_friends_game_is_listed_compared_and_never_counted(browser):
    game = daily(TODAY)
    theirs = link_of(game)
    steps = ("friend", theirs, "Zoe"), ("friend", theirs, " Zoë  B "), ("friend", theirs, " ")
    new, again, blank, before = browser(*steps, ("rivals", theirs))
    assert (new, again, before) == (True, False, [["Zoë B", game[2]]]) and "name" in blank
    _, _, after, mine = browser("daily", "daily", ("rivals", theirs), "figures")
    assert after == [["Zoë B", game[2]]] and mine["daily"][0] == 1
    assert browser(("player", "Ann"), ("rivals", theirs))[1] == after
    assert browser(("rivals", link_of(practice(1)))) == [[]]
    assert browser(("forget", game[2]), ("rivals", theirs))[1] == []
