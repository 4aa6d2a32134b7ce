"""The exact solver, the table made from it, and what the coach loses by using that table."""

import random
from binascii import crc32

import numpy as np
import pytest

from rollcall.coach.value_table import POINT
from rollcall_host.solver import __main__ as command
from rollcall_host.solver import evaluation, hands, packing, perfect, rounds, states
from tests.coach.games import advice_for, position


def test_perfect_play_has_the_known_averages(exact):
    assert exact[states.NEW_GAME] == pytest.approx(253.9702, abs=5e-5)
    assert perfect.solve(extra=0)[states.NEW_GAME] == pytest.approx(245.8708, abs=5e-5)


def test_the_command_rebuilds_the_shipped_table_exactly(exact, shipped, tmp_path, monkeypatch):
    monkeypatch.setattr(perfect, "solve", lambda progress: exact)
    output = tmp_path / "table.bin"
    assert command.main(["--output", str(output), "--check"]) == 1
    assert not output.exists()
    assert command.main(["--output", str(output)]) == 0
    assert output.read_bytes() == shipped
    assert command.main(["--check"]) == 0


def test_every_value_in_the_table_is_close(coach, exact):
    assert np.abs(packing.unpack(coach.table) / POINT - exact).max() < 0.081


def test_no_value_in_the_table_changes(coach):
    """Hints and every game's par depend on these very integers, however they are packed."""
    assert crc32(packing.unpack(coach.table).astype("<i4").tobytes()) == 0x88E8B7A1


def test_the_pc_and_the_board_read_the_same_values(coach):
    values = packing.unpack(coach.table)
    for lower in (0, 31, 32, 77, 150, 191):
        assert values[lower].tolist() == [coach.table.value(lower, *up) for up in states.UPPERS]


def test_a_value_does_not_depend_on_those_read_before(coach):
    values, chance = packing.unpack(coach.table), random.Random(1)
    lower = upper = 0
    for _ in range(5000):  # in short steps, so that the last sheet's blocks are often shared
        lower = (lower + chance.choice((0, 0, 1, -7, 32))) % states.SHAPE[0]
        upper = (upper + chance.choice((0, 1, -1, 9))) % states.SHAPE[1]
        assert coach.table.value(lower, *states.UPPERS[upper]) == values[lower, upper]


def test_the_coach_loses_under_a_hundredth_of_a_point_a_game(coach, exact):
    losses = exact - evaluation.evaluate(packing.unpack(coach.table))
    assert 0 < losses[states.NEW_GAME] < 0.01
    assert losses.min() > -1e-9


def test_the_evaluation_follows_the_engines_own_choices(coach, exact):
    """Ties too: with a made-up worth for the later rounds, any other choice changes the result."""
    filled = {"ones": 2, "fours": 12, "full_house": 25, "roll_call": 50, "chance": 20}
    sheet = position((), 0, **filled).sheet
    lower, upper = (np.array([number]) for number in states.USUAL.number_of(sheet))
    chance = random.Random(1)
    made_up = np.array([chance.uniform(0, 100) for _ in range(exact.size)]).reshape(exact.shape)
    outcomes = states.Outcomes(made_up)(lower, upper)[:, 0]

    holds = []
    for rolls_left in range(3):
        worth = []
        for number, roll in enumerate(hands.ROLLS):
            best = advice_for(coach, position(roll, rolls_left, **filled)).best
            if best.holds is None:
                worth.append(outcomes[states.USUAL.roll_outcomes[best.line, number]])
                worth[-1] += 100 * (len(set(roll)) == 1)
            else:
                held = tuple(face for die, face in enumerate(roll) if best.holds >> die & 1)
                worth.append(holds[len(held)][hands.NUMBER[held]])
        holds = rounds.hold_values(np.array(worth))

    believed = states.Outcomes(packing.unpack(coach.table), POINT)
    result = evaluation.play_round(believed, states.Outcomes(made_up), lower, upper)
    assert result[0] == pytest.approx(holds[0][0], abs=1e-9)
