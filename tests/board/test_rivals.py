"""Rivals on the emulated Pico."""

import pytest

from tests.board import tours
from tests.board.soaking import Soak
from tests.board.twins import Twins, ask, switch_on
from tests.rivals.table import against, played


def record_on(pico):
    return ask(pico, "game")[0].rpartition("record=")[2]


@pytest.mark.parametrize(
    "build",
    [
        pytest.param("pico-tft", marks=pytest.mark.board),
        pytest.param("waveshare-lcd-1.3", marks=pytest.mark.soak),
    ],
)
def test_five_rivals_end_a_game_in_a_short_heap_and_move_as_on_a_pc(build):
    with Soak(build, 6, **tours.RIVALS_BEGUN) as twins:
        tours.rivals(twins)
        logged = ask(twins.pico, "scores 1000")
        assert logged == twins.ask("scores 1000") and "T2P" in logged[0]
        assert any(" rivals 1 " in line for line in ask(twins.pico, "figures"))


@pytest.mark.board
def test_a_turn_that_a_power_cut_stopped_goes_on_as_it_would_have():
    begun, whole = against("s", 3), played("s", 4).text()
    with Twins(settings=begun) as twins:
        while record_on(twins.pico) == begun["party"]:
            twins.pico.run(300)
        assert record_on(twins.pico) != whole
        flash = twins.pico.flash()
    with switch_on(flash, "pico-tft") as pico:
        pico.run(9000)
        assert record_on(pico) == whole and "Traceback" not in pico.console
