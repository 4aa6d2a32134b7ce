import datetime
import re
from pathlib import Path

import pytest

from rollcall.sheet.parsing import parse
from rollcall_host import coaching
from rollcall_host.archive import open_archive, reviews, statistics
from rollcall_host.archive.statistics import Point
from rollcall_host.report import charts, streak_calendar
from tests.archive.fakes import FakeHandheld, daily, practice, practices


def page(pc, *options):
    pc.run("report", *options)
    return Path("rollcall-report.html").read_text(encoding="utf-8")


def test_with_no_games_or_none_that_count(pc):
    assert "No games yet" in page(pc)
    pc.pull([practice(1, flags="a")])
    assert "No game counts yet" in page(pc)


@pytest.mark.parametrize("games", [1, 30])
def test_has_every_part_and_needs_nothing_else(pc, games):
    pc.pull([daily("2026-03-01"), *practices(1, games)])
    html = page(pc)
    assert re.findall("<h2>(.*?)<", html) == [
        "Scores over time",
        "Points lost to choices",
        "Your costliest habits",
        "Spread",
        "Averages by line",
        "Streak calendar",
        "Game reviews",
        "Daily rankings",
    ]
    assert html.count("<circle class") == 2 * games
    assert html.count("date unknown") == 2 * (games - 1)
    assert not re.search(r'<script|<link|src=|href=(?!"#)|url\(|@import|//', html)


def test_every_shared_daily_is_ranked_and_names_stay_text(pc, other_pc):
    dailies = [daily(f"2026-03-{day:02}") for day in range(1, 14)]
    pc.pull(dailies)
    other_pc.pull(FakeHandheld([*dailies[:12], daily("2026-03-13", rounds=5)], "bb"))
    other_pc.run("export", "theirs.csv", "--as", "<script>{{ 7 * 7 }}")
    pc.run("import", "theirs.csv")
    html = page(pc)
    assert "<script" not in html and "&lt;script&gt;{{ 7 * 7 }}" in html
    assert len(re.findall(r"<dt>\d+ Mar 2026", html)) == 12
    assert html.count('class="won"') == 24  # ties share first place


def test_line_averages_add_up_to_the_average(pc):
    pc.pull([*practices(0, 9), practice(9, flags="a")])
    with open_archive(pc.folder) as db:
        average = statistics.tallies(db, "me")["practice"].average
        assert sum(statistics.line_averages(db, "me").values()) == pytest.approx(average)


def test_reviews_are_bounded_newest_first_and_remembered(pc, monkeypatch):
    monkeypatch.setattr(reviews, "AT_ONCE", 2)
    games = practices(0, 3)
    lost = [coaching.review(parse(record)).lost for _, _, record in games]
    pc.pull(games)
    with open_archive(pc.folder) as db:
        first, second = reviews.losses(db), reviews.losses(db)
        monkeypatch.delattr(coaching, "points_lost")
        assert reviews.losses(db) == second
    assert [game.value for game in first.games] == lost[1:] and "1 older game" in first.note
    assert [game.value for game in second.games] == lost and not second.note


@pytest.mark.parametrize(
    "values", [[0], [5, 1480], [254] * 11, list(range(401)), [7, 900] * 50_000]
)
@pytest.mark.parametrize("mark", [None, 254])
def test_charts_stay_small_and_inside_their_frames(values, mark):
    chart = charts.timeline([Point(None, "daily", value) for value in values], mark)
    places = [float(n) for n in re.findall(r"[-\d.]+", f"{chart.line} {chart.band}")]
    places += [place for dot in chart.dots for place in dot[:2]]
    assert 0 < len(places) < 2000 and min(places) >= 0 and max(places) <= 100
    bars = charts.histogram(sorted(values))
    assert sum(bar.games for bar in bars) == len(values) and len(bars) <= 24


def test_the_calendar_holds_every_daily():
    day = datetime.date
    scores = {day(2020, 1, 1): 100, day(2028, 2, 29): 300, day(2099, 1, 1): 250}
    recent, others = streak_calendar.months(scores, {day(2028, 2, 1): 0}, day(2028, 3, 1))
    february = recent[-2]
    assert (len(recent), february.first_column, len(february.days)) == (12, 2, 29)
    assert (february.days[0][0], february.days[28]) == ("quit", ("s3", "29 Feb: 300"))
    assert [month.year for month in others] == [2020, 2099]
