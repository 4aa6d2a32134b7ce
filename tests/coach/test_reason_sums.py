"""The parts of a reason, as they are written, add up to its cost as that is written."""

import random
import re
from decimal import Decimal
from types import SimpleNamespace

from rollcall.coach.value_table import POINT
from rollcall.sheet import Game
from rollcall.words import coach_reasons
from rollcall.words.coach import amount
from rollcall_host import coaching
from tests.coach.games import careless_game


def parts(words):
    """How much more the best move gets: now, in bonus and later."""
    words = re.sub(r"is worth (\S+) to keep", r"\1 less later", words)
    found = re.findall(r"([\d.]+) (more|less) (?:in )?(now|bonus|later)", words)
    return {where: Decimal(size) * (1 if way == "less" else -1) for size, way, where in found}


def test_any_three_parts_add_up_and_each_is_within_a_tenth():
    chance = random.Random(24)
    for _ in range(5000):
        cost = chance.randrange(POINT * chance.choice([1, 30, 200]))
        now = (
            chance.randrange(-40 * POINT, 40 * POINT) // (step := chance.choice([1, POINT])) * step
        )
        bonus = chance.choice([0, chance.randrange(-35 * POINT, 35 * POINT)])
        gaps = {"now": now, "bonus": bonus, "later": cost - now - bonus}
        other = SimpleNamespace(move=chance.choice("0M"))
        told = parts(coach_reasons.trade(SimpleNamespace(cost=cost, other=other, **gaps)))
        assert sum(told.values()) == Decimal(amount(cost))
        for where, gap in gaps.items():
            assert abs(told.get(where, 0) - Decimal(gap) / POINT) < Decimal("0.1")


def test_the_reasons_of_a_game_add_up():
    record = careless_game(3)
    game, costs = Game(record.table), []
    for move in record.game.moves:
        told = coach_reasons.why(coaching.reason(game, move))[-1]
        if cost := re.search(r"costs (\d+\.\d)", told):
            costs.append(Decimal(cost[1]))
            assert sum(parts(told).values()) == costs[-1], told
        game.play(move)
    assert max(costs) > 10
