from statistics import fmean, stdev

import pytest

from rollcall.sheet.parsing import parse
from rollcall_host.report import perfect_play
from rollcall_host.solver import perfect, states
from rollcall_host.solver.line_averages import line_averages
from tests.archive import bots


def test_the_kept_averages_are_the_solvers_and_add_up():
    values = perfect.solve()
    averages = line_averages(values)
    assert {line: round(points, 3) for line, points in averages.items()} == perfect_play.AVERAGES
    assert sum(averages.values()) == pytest.approx(values[states.NEW_GAME], abs=1e-6)
    assert round(perfect_play.AVERAGE, 2) == 253.97


def test_games_played_by_the_coach_agree_with_them():
    games = [parse(bots.logged(bots.perfect, code)[2]).game for code in range(300)]
    columns = zip(*([*game.sheet, game.bonus, game.extras] for game in games), strict=True)
    for (line, exact), points in zip(perfect_play.AVERAGES.items(), columns, strict=True):
        assert abs(fmean(points) - exact) < 3.5 * stdev(points) / len(games) ** 0.5, line
