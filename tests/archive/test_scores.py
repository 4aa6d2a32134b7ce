import datetime
import re
import sqlite3

import pytest

from rollcall.history.dailies import Dailies
from rollcall.history.game import Game
from rollcall.sheet.parsing import parse
from rollcall.store import FILE_NAME, Store
from rollcall_host import coaching
from rollcall_host.saves import NVM_NAME, open_saves
from tests.archive.fakes import FakeHandheld, daily, practice, practices


def play_on(pc, games):
    with open_saves(pc.folder) as (nvm, file):
        store = Store(nvm, file, lambda size: b"\x5a" * size)
        for game in games:
            store.commit({}, game)


def test_an_empty_archive(pc):
    assert "No games yet" in pc.run("scores")
    assert "no Daily" in pc.run("scores", "--share", status=1)
    assert "no games yet" in pc.run("review", status=1)
    assert "no player called" in pc.run("scores", "--player", "friend", status=1)


def test_what_counts(pc):
    counted = [daily("2026-03-01"), daily("2026-03-02"), daily("2026-03-04")]
    others = [daily("2026-03-03", rounds=12), daily("2026-03-03", 1, flags="r")]
    pc.pull([*counted[:2], *others, counted[2], practice(1), practice(2, flags="a")])
    totals = [total for _, total, _ in counted]
    said = pc.run("scores")
    assert f"Daily: 3 games, best {max(totals)}, average {sum(totals) / 3:.1f}" in said
    assert "Practice: 1 game," in said and "longest 2" in said
    assert "Not counted: 1 assisted, 1 given up, 1 replay" in said


@pytest.mark.parametrize(
    "first, standings",
    [
        (daily("2026-03-01"), ["counted", "repeat"]),
        (daily("2026-03-01", rounds=2), ["repeat", "counted"]),
        (daily("2026-03-01", flags="r"), ["replay", "counted"]),
        (daily("2026-03-01", rounds=2, flags="r"), ["replay", "counted"]),
    ],
)
def test_the_same_daily_on_two_devices(pc, first, standings):
    pc.pull(FakeHandheld([first], "aa"))
    pc.pull(FakeHandheld([daily("2026-03-01", 1)], "bb"))
    assert pc.column("standing") == standings


def test_a_daily_belongs_to_the_date_it_began_on(pc):
    day, total, record = daily("2026-03-01")
    pc.pull([(day + 1, total, record)])
    assert pc.column("played") == ["2026-03-01"]


@pytest.mark.parametrize(
    "days, expected",
    [([], (0, 0)), ([-2, -1], (2, 2)), ([-3, -2], (0, 2)), ([-5, -4, -3, 0], (1, 3))]
    + [([-1, 0, 1], (3, 3)), ([-1, 0, 400], (2, 2))],
)
def test_streaks(days, expected):
    today = datetime.date(2028, 3, 1)
    dates = [str(today + datetime.timedelta(day)) for day in days]
    games = [Game("aa", 1, record, total, day) for day, total, record in map(daily, dates)]
    assert Dailies(games, set()).streaks((2028, 3, 1)) == expected


def test_a_game_without_a_date_is_ordered_by_its_pull_but_not_dated_by_it(pc):
    pc.pull([practice(1), practice(2, "2020-01-01")])
    rows = pc.run("scores").splitlines()[1:3]
    assert "2020-01-01" in rows[0] and "no date" in rows[1]
    assert str(datetime.date.today().year) not in pc.run("review").splitlines()[0]


def test_lists_the_latest_or_all(pc):
    pc.pull(practices(0, 25))
    assert pc.run("scores").count("no date") == 20
    assert pc.run("scores", "--all").count("no date") == 25


def test_the_simulators_games_show_without_a_pull_and_once(pc):
    play_on(pc, practices(0, 2))
    assert "Practice: 2 games" in pc.run("scores")
    play_on(pc, [practice(2)])
    pc.pull(FakeHandheld(practices(0, 3), "5a" * 6))
    assert pc.column("serial") == [1, 2, 3]


def test_the_archive_keeps_games_that_the_saves_then_lose(pc):
    play_on(pc, [practice(0)])
    backup = {name: (pc.folder / name).read_bytes() for name in (FILE_NAME, NVM_NAME)}
    play_on(pc, [practice(1)])
    pc.run("scores")
    for name, content in backup.items():
        (pc.folder / name).write_bytes(content)
    play_on(pc, [practice(2)])
    pc.run("scores")
    assert pc.column("serial") == [1, 2, 2]


def test_unreadable_saves_do_not_hide_the_archive(pc):
    pc.pull([practice(0)])
    (pc.folder / FILE_NAME).write_bytes(b"something else")
    said = pc.run("scores")
    assert "Practice: 1 game" in said and "may be missing" in said


def test_share_gives_the_verdict_and_spoils_nothing(pc):
    game = daily("2026-03-02")
    pc.pull([daily("2026-03-01"), game, daily("2026-03-03", rounds=3)])
    review = coaching.review(parse(game[2]))
    said = pc.run("scores", "--share", "2026-03-02")
    title, score, squares, lost, streak, payload = said.splitlines()
    assert payload.startswith(f"R1-{game[2]}x{game[1]}x")
    assert title == "Roll Call Daily, 2 Mar 2026"
    assert score == f"Score {game[1]}, my best"
    assert len(squares) == 13 and not squares.isascii()
    assert lost.startswith(f"Beginner play. Choices cost {review.lost}. ")
    assert streak == "Streak: 2 days"
    assert pc.run("scores", "--share").startswith("Roll Call Daily, 3 Mar 2026\nGiven up\nR1-")


def test_a_date_set_by_mistake_is_not_the_latest_daily(pc):
    pc.pull([daily("2098-01-01"), daily("2026-03-01")])
    assert "1 Mar 2026" in pc.run("scores", "--share")


def test_a_report_does_not_replace_an_export(pc, tmp_path):
    (tmp_path / "games.JSON").write_text("{}")
    assert "web page" in pc.run("report", "games.JSON", status=1)
    assert (tmp_path / "games.JSON").read_text() == "{}"


def test_a_bare_port_number_is_given_its_url(pc):
    assert "socket://127.0.0.1:7341" in pc.run("pull", "--port", "7341", status=1)


def test_review_by_number_by_date_or_the_latest(pc):
    game = daily("2026-03-01")
    pc.pull([game, daily("2026-03-02", rounds=0)])
    said = pc.run("review", "1")
    assert said == pc.run("review", "2026-03-01")
    assert len(re.findall(r"  (hold|roll all|score) .*", said)) == len(parse(game[2]).game.moves)
    figures = {name: int(n) for name, n in re.findall(r"^(\w+) +([-+]?\d+)$", said, re.MULTILINE)}
    assert figures["Expected"] + figures["Luck"] + figures["Lost"] == figures["Score"] == game[1]
    assert "Par" in figures and "Costliest choices" in said
    assert "give up" in pc.run("review")
    assert "there is no game 3" in pc.run("review", "3", status=1)


def test_commands_work_without_the_coach_and_say_so(pc, no_coach):
    game = daily("2026-03-01")
    pc.pull([game])
    for command in (["scores", "--share"], ["review"]):
        pc.run(*command)
        assert f"Score {game[1]}" in pc.out and "coach" in pc.err
    assert "can't be reviewed" in pc.run("report")


def test_files_that_are_not_our_archive_are_left_alone(pc):
    pc.folder.mkdir()
    pc.archive.write_bytes(b"not a database" * 100)
    assert "is damaged" in pc.run("scores", status=1)
    assert pc.archive.read_bytes() == b"not a database" * 100
    pc.archive.unlink()
    pc.sql("CREATE TABLE recipes (name)")
    assert "not a Roll Call archive" in pc.run("scores", status=1)


def test_an_archive_that_another_program_holds(pc, monkeypatch):
    monkeypatch.setattr("rollcall_host.archive.opening._LOCK_WAIT", 0)
    pc.run("scores")
    other = sqlite3.connect(pc.archive)
    other.execute("BEGIN EXCLUSIVE")
    assert "in use by another program" in pc.run("scores", status=1)
    other.close()
